// As in proofs/founded.py: what is added to a draft must come from the draft, and not from grants that give each other.

import { outright } from "./legality.mjs";
import { holds, value } from "./logic.mjs";
import { entryOf, numberOf, timesTaken } from "./takings.mjs";

/** Returns the takings that are granted only because they were added. @type {(game: Game, draft: Draft, character: Character) => string[]} */
export const unfounded = (game, draft, character) => {
  const [picked, granted] = [timesTaken(character.picks.keys()), outright(character)];
  const written = (/** @type {string} */ id) => Math.max(draft.options[id] ?? 0, picked.get(id) ?? 0);
  let left = [...character.options].filter((one) => granted.includes(entryOf(one)) && numberOf(one) > written(entryOf(one)));
  while (left.length) {
    const options = new Set([...character.options].filter((one) => !left.includes(one)));
    const isDue = (/** @type {Grant} */ { condition }) => holds(game, condition, { ...character, options }) || value(game, condition, character, options);
    const due = [...options].flatMap((one) => game.grants[one] ?? []).filter(isDue).map(({ id }) => id);
    if (!left.some((one) => due.includes(entryOf(one)))) break;
    left = left.filter((one) => !due.includes(entryOf(one)));
  }
  return left;
};
