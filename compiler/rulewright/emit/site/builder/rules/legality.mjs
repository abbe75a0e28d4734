// What makes a character legal: logic/legality.py, restated. It searches for nothing.

import { Unworkable } from "./amounts.mjs";
import { attempt, figuresOf, isTrue } from "./figures.mjs";
import { holds, value } from "./logic.mjs";
import { entryOf, ownerOf, timesTaken } from "./takings.mjs";

/** All that is wrong with a character, but for the rules. @type {(game: Game, written: Character) => Breach[]} */
export const breaches = (game, written) => {
  const character = within(game, written);
  /** @type {Breach[]} */
  const found = strays(game, written);
  for (const [id, rating] of Object.entries(character.ratings)) {
    if (rating < game.ratings[id][0] || rating > game.ratings[id][1]) return [...found, { sort: "out of range", id }];
  }
  found.push(...exclusions(game, character), ...looseGrants(game, character), ...wrongPicks(game, character));
  const taken = takeInTurn(game, character, new Set(), [...character.options]);
  const takings = [...character.options].filter((one) => !taken.has(one));
  return takings.length ? [...found, { sort: "stuck", takings }] : found;
};

/** What the setting lacks, or has too few takings of. @type {(game: Game, character: Character) => Breach[]} */
export const strays = (game, { options, ratings, gear }) => {
  const ids = [...options].filter((one) => !game.requires[one]).map(entryOf);
  /** @type {Breach[]} */
  const found = [...new Set(ids)].map((id) => ({ sort: game.requires[id] ? "too often" : "absent", id }));
  for (const id of Object.keys(ratings)) if (!game.ratings[id]) found.push({ sort: "absent", id });
  for (const id of Object.keys(gear)) if (!game.cards[id]) found.push({ sort: "absent", id });
  return found;
};

/** The character without what the setting lacks. @type {(game: Game, character: Character) => Character} */
export const within = (game, character) => ({
  ...character,
  ratings: Object.fromEntries(Object.entries(character.ratings).filter(([id]) => game.ratings[id])),
  options: new Set([...character.options].filter((one) => game.requires[one])),
});

/** @type {(game: Game, character: Character) => Breach[]} */
export const exclusions = (game, { options }) =>
  [...options].flatMap((id) =>
    (game.excludes[id] ?? []).filter((other) => id <= other && options.has(other)).map((other) => ({ sort: "exclusion", id, other })));

/** @type {(game: Game, character: Character) => string[]} */
export const grantedTo = (game, character) => {
  const grants = [...character.options].flatMap((one) => game.grants[one] ?? []);
  return [...new Set(grants.filter((grant) => holds(game, grant.condition, character)).map((grant) => grant.id))];
};

/** @type {(game: Game, character: Character) => Offer[]} */
export const offersTo = (game, character) =>
  [...character.options].flatMap((one) => game.offers[one] ?? []).filter((offer) => holds(game, offer.condition, character));

/** The entries of which a taking is granted and not picked. @param {Character} character */
export const outright = ({ granted, picks }) => [...granted].filter((one) => !picks.has(one)).map(entryOf);

/** @type {(game: Game, offer: Offer, granted: string[]) => number} */
export const picksDue = (game, offer, granted) => {
  const spokenFor = granted.filter((id) => offer.candidates.includes(id) && !game.takings[id]).length;
  return Math.min(offer.count, offer.candidates.length + offer.lost - spokenFor);
};

/** @type {(character: Character, key: string) => string[]} */
export const pickedFrom = ({ picks }, key) => [...picks].filter(([, from]) => from === key).map(([one]) => entryOf(one));

/** @type {(game: Game, character: Character) => Breach[]} */
const looseGrants = (game, character) => {
  const due = timesTaken(grantedTo(game, character));
  const got = timesTaken(outright(character));
  const loose = [...due.keys(), ...got.keys()].filter((id) => due.get(id) !== got.get(id));
  return [...new Set(loose)].map((id) => ({ sort: "loose grant", id }));
};

/** @type {(game: Game, character: Character) => Breach[]} */
const wrongPicks = (game, character) => {
  const wrong = new Set(character.picks.values());
  for (const offer of offersTo(game, character)) {
    const ids = pickedFrom(character, offer.key);
    const fitting = new Set(ids.filter((id) => offer.candidates.includes(id)));
    const isRight = ids.length === fitting.size && ids.length === picksDue(game, offer, outright(character));
    wrong[isRight ? "delete" : "add"](offer.key);
  }
  return [...wrong].map((key) => ({ sort: "wrong picks", key }));
};

/** @type {(game: Game, key: string) => Offer | undefined} */
export const offerWith = (game, key) => game.offers[ownerOf(key)]?.find((offer) => offer.key === key);

/** The logic that a taking must meet, as this character has it. @type {(game: Game, character: Character, one: string) => number[]} */
export const wayFor = (game, character, one) => {
  const key = character.picks.get(one);
  if (key === undefined) return [game.requires[one].way_in];
  const offer = standingOffer(game, character, key);
  const needs = game.requires[one].needs.filter((need) => need.binds_picks).map((need) => need.logic);
  return offer ? [offer.condition, ...needs] : needs;
};

/** @type {(game: Game, character: Character, key: string | undefined) => Offer | undefined} */
const standingOffer = (game, character, key) => {
  const offer = key === undefined ? undefined : offerWith(game, key);
  return offer && character.options.has(ownerOf(offer.key)) && holds(game, offer.condition, character) ? offer : undefined;
};

/** @type {(game: Game, character: Character, earlier: Set<string>, one: string) => boolean} */
export const canFollow = (game, character, earlier, one) => {
  const offer = standingOffer(game, character, character.picks.get(one));
  if (offer && !earlier.has(ownerOf(offer.key))) return false;
  return wayFor(game, character, one).every((logic) => value(game, logic, character, earlier));
};

/**
 * Adds to `taken` each of `waiting` that can follow, putting off one that has to wait.
 * @type {(game: Game, character: Character, taken: Set<string>, waiting: string[]) => Set<string>}
 */
export const takeInTurn = (game, character, taken, waiting) => {
  for (let before = -1; before < taken.size; ) {
    before = taken.size;
    for (const one of waiting) if (!taken.has(one) && canFollow(game, character, taken, one)) taken.add(one);
  }
  return taken;
};

/**
 * A part of a rule that cannot be worked out breaks nothing, and leaves the rule unchecked.
 * @type {(game: Game, character: Character, rules: Rule[], figure?: Desk["figure"]) => Pick<Verdict, "broken" | "unchecked">}
 */
export const tryRules = (game, character, rules, figure = figuresOf(game, character)) => {
  /** @type {Pick<Verdict, "broken" | "unchecked">} */
  const found = { broken: [], unchecked: [] };
  for (const rule of rules) {
    for (const part of rule.parts) {
      const isMet = rule.at_creation ? attempt(() => isTrue(figure(part))) : holds(game, part, character);
      if (isMet instanceof Unworkable) found.unchecked.push({ rule, reason: isMet.message });
      if (isMet === false) {
        found.broken.push(rule);
        break;
      }
    }
  }
  return found;
};
