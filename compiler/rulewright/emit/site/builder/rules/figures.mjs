// Works out figures (bundle/builder/figures.py) for one finished character.

import { Unworkable, add, asAmount, best, divide, minus, multiply, order, printed, readRatio, round, whole } from "./amounts.mjs";
import { takingsOf } from "./takings.mjs";

/** @param {Value} value */
export const isTrue = (value) => asAmount(value).top !== 0n;

/** @param {Value} value @returns {string} */
export function shown(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : value ? printed(value) : "nothing";
}

/** A blank equals nothing, and is neither above nor below anything. @type {(sign: Sign, left: Value, right: Value) => boolean} */
export const compare = (sign, left, right) => {
  if (left === null || right === null) return sign === "!=";
  const gap = order(asAmount(left), asAmount(right));
  return { "=": gap === 0, "!=": gap !== 0, "<": gap < 0, "<=": gap <= 0, ">": gap > 0, ">=": gap >= 0 }[sign];
};

/** Returns the result of some work, or why there is none. @template T @param {() => T} work @returns {T | Unworkable} */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unworkable) return error;
    throw error;
  }
}

/** @type {(game: Game, character: Character, id: string) => number} */
export const ratingOf = (game, character, id) => character.ratings[id] ?? game.ratings[id][0];

/** @type {(game: Game, character: Character, how: "had" | "chosen" | "rated" | "carried", id: string) => number} */
const copies = (game, character, how, id) => {
  if (how === "carried") return character.gear[id] ?? 0;
  if (how === "rated") return Number(ratingOf(game, character, id) >= 1);
  if (!character.options.has(id)) return 0;
  return takingsOf(game, id).filter((one) => character.options.has(one) && (how === "had" || !character.granted.has(one))).length;
};

/**
 * Returns a function that gives each figure's value, or throws Unworkable. It works each out once.
 * @type {(game: Game, character: Character) => (figure: number) => Value}
 */
export const figuresOf = (game, character) => {
  /** @type {Map<number, Value>} */
  const results = new Map();

  /** @param {number} number @returns {Value} */
  function of(number) {
    let result = results.get(number);
    if (result === undefined) results.set(number, (result = workOut(game.figures[number])));
    return result;
  }

  /** @param {number} number */
  const amount = (number) => asAmount(of(number));

  /** @param {FigureNode} node @returns {Value} */
  function workOut(node) {
    const parts = node[1];
    switch (node[0]) {
      case "known":
        return node[2];
      case "amount":
        return { ...readRatio(node[2]), unit: node[3] ? { name: node[3][0], worth: readRatio(node[3][1]) } : undefined, text: node[4] };
      case "rating":
        return whole(ratingOf(game, character, node[2]));
      case "holding":
        return whole(node[3].reduce((sum, id) => sum + copies(game, character, node[2], id), 0));
      case "all":
        return parts.every((part) => isTrue(of(part)));
      case "any":
        return parts.some((part) => isTrue(of(part)));
      case "not":
        return !isTrue(of(parts[0]));
      case "compare":
        return compare(node[2], of(parts[0]), of(parts[1]));
      case "add":
        return add(parts.map(amount));
      case "minus":
        return minus(amount(parts[0]));
      case "multiply":
        return multiply(amount(parts[0]), amount(parts[1]));
      case "ratio":
        return divide(amount(parts[0]), amount(parts[1]));
      case "round":
        return round(amount(parts[0]), node[2]);
      case "best":
        return best(parts.map(amount), node[2] === "min");
      case "gather":
        return gather(node[2], parts);
      case "cases":
        for (let at = 0; at < parts.length - 1; at += 2) if (isTrue(of(parts[at]))) return of(parts[at + 1]);
        return of(parts[parts.length - 1]);
      case "fails":
        parts.forEach(of);
        return false;
      case "failure":
        throw new Unworkable(node[2]);
    }
  }

  /** The parts come in threes: a number of copies, whether they count, and their worth. @type {(how: string, parts: number[]) => Amount} */
  const gather = (how, parts) => {
    const held = [];
    for (let at = 0; at < parts.length; at += 3) {
      if (isTrue(of(parts[at])) && isTrue(of(parts[at + 1]))) held.push({ count: amount(parts[at]), worth: of(parts[at + 2]) });
    }
    if (how === "sum") return add(held.map(({ count, worth }) => multiply(asAmount(worth), count)));
    if (how !== "distinct") return best(held.map(({ worth }) => asAmount(worth)), how === "lowest");
    const values = held.filter(({ worth }) => worth !== null).map(({ worth }) => asAmount(worth));
    return whole(new Set(values.map(({ top, bottom }) => `${top}/${bottom}`)).size);
  };

  return of;
};
