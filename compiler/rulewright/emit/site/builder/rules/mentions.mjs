// Which entries an expression looks at. An answer that hangs on none of what changes need not be worked out again.

import { entryOf } from "./takings.mjs";

/** @typedef {{ids: Set<string>, ordered: Set<string>}} Mentions `ordered` are those under `lowest` or `highest`. */

/** @type {WeakMap<object, Mentions>} */
const known = new WeakMap();

/** @type {(key: object, find: (found: Mentions) => void) => Mentions} */
const remembered = (key, find) => {
  let found = known.get(key);
  if (!found) {
    found = { ids: new Set(), ordered: new Set() };
    find(found);
    known.set(key, found);
  }
  return found;
};

/** @param {LogicNode} node @returns {number[]} */
function partsOf(node) {
  switch (node[0]) {
    case "not":
    case "quotient":
    case "at least":
      return [node[1]];
    case "least":
    case "most":
      return node[1];
    case "sum":
      return node[2].map(([, part]) => part);
    case "choice":
      return [node[1], node[2], node[3]];
    case "extremum":
      return node[2].flat();
    default:
      return [];
  }
}

/** @type {(game: Game, number: number) => Mentions} */
export const inLogic = (game, number) =>
  remembered(game.logic[number], ({ ids, ordered }) => {
    const reached = new Set([number]);
    for (const at of reached) {
      const node = game.logic[at];
      if (node[0] === "has" || node[0] === "granted" || node[0] === "rating") ids.add(entryOf(node[1]));
      if (node[0] === "tally") node[1].forEach((one) => ids.add(entryOf(one)));
      for (const part of partsOf(node)) {
        reached.add(part);
        if (node[0] === "extremum") inLogic(game, part).ids.forEach((id) => ordered.add(id));
      }
    }
  });

/** @type {(game: Game, number: number) => Set<string>} */
export const inFigure = (game, number) =>
  remembered(game.figures[number], ({ ids }) => {
    const reached = new Set([number]);
    for (const at of reached) {
      const node = game.figures[at];
      if (node[0] === "rating") ids.add(node[2]);
      if (node[0] === "holding") node[3].forEach((id) => ids.add(id));
      node[1].forEach((part) => reached.add(part));
    }
  }).ids;

/** @type {(game: Game, rule: Rule) => Set<string>} */
export const inRule = (game, rule) =>
  remembered(rule, ({ ids }) => {
    for (const part of rule.parts) (rule.at_creation ? inFigure(game, part) : inLogic(game, part).ids).forEach((id) => ids.add(id));
  }).ids;

/** @type {(few: Iterable<string>, many: Set<string>) => boolean} */
export const overlap = (few, many) => [...few].some((id) => many.has(id));
