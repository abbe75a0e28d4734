// Holds what a player types for a pack's own field to its type, as resolve/values.py will when it reads the saved file.

import { find } from "../keeping/adopting.mjs";
import { partsOfId } from "../keeping/names.mjs";
import { idOf, masked, oneValue, unquoted } from "../keeping/opening.mjs";
import { isThrow, readDecimal, readPortions } from "../keeping/quantities.mjs";
import { Unworkable, add, multiply, order, whole } from "../rules/amounts.mjs";

/** @typedef {import("../keeping/opening.mjs").Field} Field @typedef {Pick<Field, "written" | "blocks">} Typed */

const DEEPEST = 40;

class Mistyped extends Error {}

/** @param {string} text */
const fold = (text) => window.rulewright.fold(text) || text;

/** @param {string} written @returns {Typed} */
const words = (written) => ({ written: written.trim(), blocks: [] });

/** @param {Exact} exact @returns {Ratio} */
const ratio = ({ numerator, denominator }) => ({ top: BigInt(numerator), bottom: BigInt(denominator) });

/** Whether it may hold a link or a picture that is not on the web. The page cannot follow those. @param {string} text */
export const hasLinks = (text) => /\[\[|\][(:](?!\s*https?:)/.test(text);

/** Returns what is wrong with it, or nothing. @type {(field: Detail, text: string, contents: Contents) => string} */
export const faultInDetail = ({ sort, choices, form, type, is_required }, text, contents) => {
  const lacking = is_required ? "Every character gives this." : "";
  if (!text) return lacking;
  if (choices.length) return choices.some(([stored]) => stored === text) ? "" : `${text} is not one of the choices.`;
  if (sort === "text") return "";
  const value = oneValue(text);
  if (!value) return form ? `This is written like ${form}.` : "This is a whole number.";
  try {
    return readField(value, type, contents) === undefined ? lacking : "";
  } catch (error) {
    if (error instanceof Mistyped) return error.message;
    if (error instanceof Unworkable) return "A number in it is too large, or too fine a fraction.";
    throw error;
  }
};

/** @type {(value: Typed, type: FieldType, contents: Contents) => string | undefined} */
const readField = (value, type, contents) => {
  if (!value.blocks.length && /,\s*\p{L}[\p{L}\p{N}_ -]*:/u.test(masked(value.written) ?? "")) {
    throw new Mistyped(`In ${value.written}, put a ; between fields, or "quotes" around text with a colon.`);
  }
  return read(value, type, contents);
};

/** Returns what two equal keys of a map have in common, and nothing for a blank. @type {typeof readField} */
const read = (value, type, contents) => {
  const { written, blocks } = value;
  if (!written || (["~", "null"].includes(written) && !["text", "choice"].includes(type.type))) return undefined;
  if (type.type === "list") return itemsOf(value).map((item) => read(item, type.item, contents)).join();
  if (type.type !== "map" && type.type !== "record") {
    if (blocks.length) throw new Mistyped(`${written} should not be in braces.`);
    return readWords(written, type, contents);
  }
  if (blocks.length !== 1) throw new Mistyped(`${written} should be written like {name: value; …}.`);
  if (type.type === "map") readMap(blocks[0], type.key, type.item, contents);
  else readRecord(blocks[0], contents.records[type.kinds[0]], contents);
  return written;
};

/** @type {(value: Typed, depth?: number) => Typed[]} */
const itemsOf = ({ written, blocks }, depth = 0) => {
  if (blocks.length) return blocks.map((block) => ({ written: "{…}", blocks: [block] }));
  if (depth > DEEPEST) throw new Mistyped("This is nested too deep.");
  if (/^\[(?!\[).*\]$/s.test(written)) return itemsOf(words(written.slice(1, -1)), depth + 1);
  const stretches = [...(masked(written) ?? "").matchAll(/[^,]+/g)];
  return stretches.map(({ 0: { length }, index }) => words(written.slice(index, index + length))).filter((item) => unquoted(item.written));
};

/** @type {(pairs: Field[], keys: FieldType, items: FieldType, contents: Contents) => void} */
const readMap = (pairs, keys, items, contents) => {
  const seen = new Set();
  for (const pair of pairs) {
    const key = read(words(pair.key), keys, contents);
    if (key === undefined) throw new Mistyped(`${pair.key} cannot stand before a colon.`);
    if (seen.has(key)) throw new Mistyped(`${pair.key} is given twice.`);
    seen.add(key);
    if (read(pair, items, contents) === undefined) throw new Mistyped(`${pair.key} needs a value.`);
  }
};

/** @type {(pairs: Field[], fields: Contents["records"][string], contents: Contents) => void} */
const readRecord = (pairs, fields, contents) => {
  const given = new Map();
  for (const pair of pairs) {
    const field = fields.find(({ label }) => fold(label) === fold(pair.key));
    if (!field) throw new Mistyped(`${pair.key} is not one of ${fields.map(({ label }) => label).join(", ")}.`);
    if (given.has(field)) throw new Mistyped(`${pair.key} is given twice.`);
    given.set(field, readField(pair, field, contents));
  }
  const lacking = fields.find((field) => field.required && given.get(field) === undefined);
  if (lacking) throw new Mistyped(`This needs its ${lacking.label}.`);
};

/** @type {(written: string, type: FieldType, contents: Contents) => string} */
const readWords = (written, type, contents) => {
  const text = unquoted(written);
  /** @type {(wanted: string) => never} */
  const refuse = (wanted) => {
    throw new Mistyped(`${written} is not ${wanted}.`);
  };
  switch (type.type) {
    case "flag":
      if (/^(?:yes|true)$/i.test(text)) return "yes";
      return /^(?:no|false)$/i.test(text) ? "no" : refuse("yes or no");
    case "number": {
      const [lowest, highest] = [type.min, type.max].map((end) => (end === undefined ? end : { text: `${end}`, numerator: end, denominator: 1 }));
      return bounded((/^[-+−–]?\d{1,29}$/.test(text) && readDecimal(text)) || refuse("a whole number"), text, lowest, highest);
    }
    case "decimal":
      return bounded(readDecimal(text) ?? refuse("a number such as 3, 0.5 or 1/8"), text, type.lowest, type.highest);
    case "amount": {
      const wanted = `an amount of ${type.units.map(({ name }) => name).join(", ")}`;
      const portions = readPortions(text).map(({ number, unit }) =>
        multiply(number, ratio(type.units.find(({ name }) => fold(name) === fold(unit))?.worth ?? refuse(wanted))));
      return portions.length || readDecimal(text)?.top === 0n ? bounded(add(portions), text) : refuse(wanted);
    }
    case "dice":
      return isThrow(text) ? text.replace(/\s+/g, " ") : refuse("dice, such as 2d6 + 1");
    case "choice":
      return type.choices.find((one) => one.toLowerCase() === text.toLowerCase()) ?? type.choices.find((one) => fold(one) === fold(text)) ?? refuse(`one of ${type.choices.join(", ")}`);
    case "reference":
      return entryFor(written, type.kinds.flatMap((kind) => contents.entries[kind])) ?? refuse(`the name of one ${type.kinds.join(" or ")}`);
    default:
      return fold(text);
  }
};

/** @type {(number: Ratio, text: string, lowest?: Exact, highest?: Exact) => string} */
const bounded = (number, text, lowest, highest) => {
  const { top, bottom } = multiply(number, whole(1)); // which reduces it, and holds it to the limits
  if (lowest && order(number, ratio(lowest)) < 0) throw new Mistyped(`${text} should be at least ${lowest.text}.`);
  if (highest && order(number, ratio(highest)) > 0) throw new Mistyped(`${text} should be at most ${highest.text}.`);
  return `${top}/${bottom}`;
};

/** @type {(written: string, known: Known[]) => string | undefined} */
const entryFor = (written, known) => {
  if (/^(?:[-~!]|not\s)/.test(written)) return undefined;
  const [pack, kind, name] = partsOfId(idOf(written));
  const fitting = known.filter(({ id }) => (!pack || partsOfId(id)[0] === pack) && (!kind || partsOfId(id)[1] === kind));
  return find(`..${name}`, fitting)?.id;
};
