// Searches for which takings are the unchosen ones, and for an order to take them all in.

import { canFollow, takeInTurn, wayFor } from "./legality.mjs";
import { inLogic } from "./mentions.mjs";
import { entryOf, takingsOf } from "./takings.mjs";

const CHOSEN = "chosen";
const GRANTED = "granted";

/**
 * Returns the same character with its takings in an order that works, if there is one. `spend` is told of each try.
 * @type {(game: Game, character: Character, spend: () => void) => Character | undefined}
 */
export const inSomeOrder = (game, character, spend) => {
  const repeated = [...new Set([...character.granted].map(entryOf))].filter((id) => game.takings[id]);
  for (const recast of castings(game, character, repeated)) {
    const options = orderOf(game, recast, spend);
    if (options) return { ...recast, options };
  }
  return undefined;
};

/**
 * Yields each way to share out the roles (chosen, granted, or picked from some offer) among these entries' takings.
 * @param {Game} game @param {Character} character @param {string[]} ids @returns {Generator<Character>}
 */
function* castings(game, character, ids) {
  if (!ids.length) return yield character;
  const takings = takingsOf(game, ids[0]).filter((one) => character.options.has(one));
  const roles = takings.map((one) => character.picks.get(one) ?? (character.granted.has(one) ? GRANTED : CHOSEN));
  for (const shuffled of arrangements(roles)) {
    const granted = new Set(character.granted);
    const picks = new Map(character.picks);
    takings.forEach((one, at) => {
      granted[shuffled[at] === CHOSEN ? "delete" : "add"](one);
      if ([CHOSEN, GRANTED].includes(shuffled[at])) picks.delete(one);
      else picks.set(one, shuffled[at]);
    });
    yield* castings(game, { ...character, granted, picks }, ids.slice(1));
  }
}

/** @param {string[]} roles @returns {Generator<string[]>} */
function* arrangements(roles) {
  if (!roles.length) yield [];
  for (const first of new Set(roles)) {
    const at = roles.indexOf(first);
    for (const rest of arrangements(roles.filter((_, place) => place !== at))) yield [first, ...rest];
  }
}

/**
 * Only a taking that some `lowest` or `highest` looks at can spoil a later one, so the others are taken when they can be.
 * @type {(game: Game, character: Character, spend: () => void) => Set<string> | undefined}
 */
const orderOf = (game, character, spend) => {
  const all = [...character.options];
  const ways = all.flatMap((one) => wayFor(game, character, one));
  const watched = new Set(ways.flatMap((logic) => [...inLogic(game, logic).ordered]));
  const delicate = all.filter((one) => watched.has(entryOf(one)));
  const harmless = all.filter((one) => !watched.has(entryOf(one)));
  const deadEnds = new Set();

  /** @param {string[]} start @returns {Set<string> | undefined} */
  function goOn(start) {
    spend();
    const taken = takeInTurn(game, character, new Set(start), harmless);
    if (taken.size === all.length) return taken;
    const key = all.map((one) => Number(taken.has(one))).join("");
    if (deadEnds.has(key)) return undefined;
    deadEnds.add(key);
    for (const one of delicate) {
      const found = !taken.has(one) && canFollow(game, character, taken, one) && goOn([...taken, one]);
      if (found) return found;
    }
    return undefined;
  }

  return goOn([]);
};
