// Reads what writing.mjs writes, and plain edits of that. Its names are matched to entries later, by adopting.mjs.

import { MOST_COPIES, Unreadable, asDraft, blankDraft } from "./draft.mjs";

// As in strings.lark, but that a straight quote is closed only by a straight one.
const STRING = /(?<!\\)["“”]{3}(?:\\[^]|[^\\])*?["“”]{3}(?!["“”])|(?!["“”]{3})(?:(?<!\\)"(?:\\.|[^"\\\n])*"|“(?:[^“”\n]|“[^“”\n]*”)*”|[“”„][^"“”\n]*["“”])/g;
const TOKEN = new RegExp(`${STRING.source}|#.*|[{}:;,\\n]|[^"“”„#{}:;,\\n]+|[^]`, "g");
const GOES_ON = /(?:^,|[\s)"”](?:and|or))$/;
const DEEPEST = 40;

/** @typedef {{text: string, line: number}} Token @typedef {{key: string, line: number, items: string[], written: string, blocks: Field[][]}} Field */

/** @type {(line: number, what: string) => Unreadable} */
const refusal = (line, what) => new Unreadable(`Line ${line}: ${what}. The builder reads files as it saves them; rulewright check reads any.`);

/** Words and quotes that touch are one token. A line goes on after a comma, `and` or `or`. @param {string} text */
function tokensOf(text) {
  /** @type {Token[]} */
  const tokens = [];
  let line = 1;
  for (const [found] of text.matchAll(TOKEN)) {
    const last = tokens.at(-1);
    if (/^["“”„]$/.test(found)) throw refusal(line, "a quote is not closed");
    if (isWords(found) && last && isWords(last.text)) last.text += found;
    else if (found === "\n" && GOES_ON.test(last?.text.trimEnd() ?? "")) {
      if (last && isWords(last.text)) last.text += " ";
    } else if (found === "\n" || (found.trim() && found[0] !== "#")) tokens.push({ text: found, line });
    line += found.split("\n").length - 1;
  }
  return tokens;
}

/** @param {string} text */
const isWords = (text) => !/^[#{}:;,\n]/.test(text);

/** @param {Field[]} fields */
const braced = (fields) => `{${fields.map(({ key, written }) => `${key}: ${written}`).join("; ")}}`;

/** Reads up to the closing brace, taking tokens off the end of `left`. @param {Token[]} left @param {number} opened @returns {Field[]} */
function fieldsOf(left, opened, depth = 0) {
  const fields = [];
  for (let token = left.pop(); token?.text !== "}"; token = left.pop()) {
    if (!token || depth > DEEPEST) throw refusal(opened, "this { is not closed");
    if (token.text === "\n" || token.text === ";") continue;
    if (!isWords(token.text) || left.pop()?.text !== ":") throw refusal(token.line, "a name and a colon should come here");
    /** @type {Field} */
    const field = { key: token.text.trim(), line: token.line, items: [], written: "", blocks: [] };
    for (let next = left.at(-1); next && !["\n", ";", "}"].includes(next.text); next = left.at(-1)) {
      left.pop();
      if (next.text === "{") field.blocks.push(fieldsOf(left, next.line, depth + 1));
      else if (next.text !== ",") field.items.push(next.text.trim());
      field.written += next.text === "{" ? braced(field.blocks[field.blocks.length - 1]) : next.text;
      if (next.text === "," && !/^\s/.test(left.at(-1)?.text ?? "") && !/^\d/.test(left.at(-1)?.text ?? "")) field.written += " ";
    }
    field.written = field.written.trim();
    fields.push(field);
  }
  return fields;
}

/** With its strings and what its brackets hold blanked out; or nothing, if those do not pair up. @param {string} text */
export function masked(text) {
  let depth = 0;
  const blanked = text.replace(STRING, (string) => "_".repeat(string.length)).replace(/[^]/g, (letter) => {
    if (depth >= 0) depth += Number(letter === "(") - Number(letter === ")");
    return depth ? "_" : letter;
  });
  return depth ? undefined : blanked;
}

/** @param {string} text */
const isString = (text) => text.match(STRING)?.[0] === text;

/** A value is words, or blocks with commas between them. @type {(field: Field) => boolean} */
const isWellFormed = ({ key, written, blocks }) =>
  (isString(key) || !/["“”„]/.test(key)) &&
  (blocks.length ? written === blocks.map(braced).join(", ") && blocks.flat().every(isWellFormed) : masked(written) !== undefined);

/** Reads what can follow a field's name and colon, and leave the lines after it as they were. @param {string} text */
export function oneValue(text) {
  try {
    const left = tokensOf(`field: ${text}\nnext: 1}`).reverse();
    const fields = fieldsOf(left, 1);
    return fields.map(({ key }) => key).join() === "field,next" && !left.length && isWellFormed(fields[0]) ? fields[0] : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** A long string loses the indent that its lines share. @param {string} text */
function dedented(text) {
  const [first, ...rest] = text.split("\n");
  const indent = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return [first, ...rest.map((line) => line.slice(indent))].join("\n").trim();
}

/** @param {string} text */
export function unquoted(text) {
  if (!isString(text)) return text;
  return (/^["“”]{3}/.test(text) ? dedented(text.slice(3, -3)) : text.slice(1, -1)).replace(/\\(["\\])/g, "$1");
}

/** `Name`, `kind.name` or `pack.kind.name`. @param {string} written */
export function idOf(written) {
  const [, first, second, name] = /^(?:([^\s."]+)\.(?=\S))?(?:([^\s."]+)\.(?=\S))?(.*)$/s.exec(written) ?? [];
  const [pack, kind] = second ? [first, second] : ["", first ?? ""];
  return `${pack}.${kind}.${unquoted(name).replace(/[#\n]/g, " ")}`;
}

/** @param {Field} field @returns {[string, number][]} */
const counted = ({ items, line }) =>
  items.map((item) => {
    const [, count = "1", name] = /^(?:(\d+)\s*[x×]\s+)?(.*)$/s.exec(item) ?? [];
    if (Number(count) < 1 || Number(count) > MOST_COPIES) throw refusal(line, `a count runs from 1 to ${MOST_COPIES}`);
    return [idOf(name), Number(count)];
  });

/** @param {Field} field */
function totals(field) {
  /** @type {Record<string, number>} */
  const found = {};
  for (const [id, count] of counted(field)) found[id] = (found[id] ?? 0) + count;
  return found;
}

/** @param {Field} field */
function pairsOf({ key, line, items, blocks }) {
  if (items.length) throw refusal(line, `${key} are written in braces`);
  return blocks.flat();
}

/** @param {Field} field */
function numberIn({ key, line, items }) {
  if (!/^[-+]?\d+$/.test(items.join())) throw refusal(line, `${key} should be a whole number`);
  return Number(items[0]);
}

/** Fields that the builder has no place for go into the notes. @type {(text: string, details: Detail[]) => Draft} */
export const fromRules = (text, details) => {
  const plain = text.replace(/\r\n?/g, "\n");
  const left = tokensOf(plain).reverse();
  while (left.at(-1)?.text === "\n") left.pop();
  const head = left.pop();
  const name = /^\s*character\s+(.+)$/s.exec(head?.text ?? "")?.[1].trim();
  if (!head || !name || left.pop()?.text !== "{") throw refusal(head?.line ?? 1, "it should start with character, a name and {");
  const comments = plain.split("\n").slice(0, head.line - 1).map((line) => line.replace(/^\s*# ?/, ""));
  const draft = { ...blankDraft(null), name: unquoted(name), notes: comments.join("\n").trim() };
  for (const field of fieldsOf(left, head.line)) {
    const key = field.key.toLowerCase();
    const words = field.items.length === 1 ? unquoted(field.written) : field.written;
    const detail = details.find((one) => window.rulewright.fold(one.key.replaceAll("_", " ")) === window.rulewright.fold(key.replaceAll("_", " ")));
    if (detail) draft.details[detail.key] = detail.form ? field.written : words;
    else if (key === "setting") draft.setting = words ? idOf(field.items[0]) : null;
    else if (key === "experienced") draft.experienced = ["yes", "true"].includes(words.toLowerCase());
    else if (key === "options" || key === "gear") draft[key] = totals(field);
    else if (key === "ratings") for (const pair of pairsOf(field)) draft.ratings[idOf(pair.key)] = numberIn(pair);
    else if (key === "picks") draft.picks = pairsOf(field).flatMap(picksIn);
    else if (key === "like") throw refusal(field.line, `the builder cannot follow ${field.key}`);
    else draft.notes = `${draft.notes}\n${field.key}: ${words}`.trim();
  }
  const more = left.findLast((token) => token.text !== "\n");
  if (more) throw refusal(more.line, "a file should hold one character and nothing else");
  return asDraft(draft);
};

/** @param {Field} pair @returns {[string, string][]} */
const picksIn = (pair) => counted(pair).flatMap(([id, count]) => Array(count).fill([idOf(pair.key), id]));
