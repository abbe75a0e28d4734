// What `rulewright sheet` says of a character: whether it is legal, its sheet's values, and what it can take next.

import { attempt, isTrue } from "./figures.mjs";
import { breaches, strays, tryRules, within } from "./legality.mjs";
import { value } from "./logic.mjs";
import { plainReading } from "./reading.mjs";
import { findReading } from "./search.mjs";
import { entryOf, firstTakings, taking, takingsOf, timesTaken } from "./takings.mjs";

/** @type {(game: Game, draft: Draft) => Rule[]} */
export const bindingRules = (game, draft) => game.rules.filter((rule) => !(rule.at_creation && draft.experienced));

/** @type {(game: Game, draft: Draft) => Verdict} */
export const judge = (game, draft) => {
  const found = bestReading(game, draft);
  const character = found === "undecided" ? plainReading(game, draft) : found;
  const wrong = breaches(game, character);
  const rules = wrong.some(({ sort }) => sort === "out of range") ? [] : bindingRules(game, draft);
  const { broken, unchecked } = tryRules(game, character, rules);
  const standing = found === "undecided" ? found : wrong.length + broken.length ? "illegal" : "legal";
  return { character, breaches: wrong, broken, unchecked, standing };
};

/**
 * Failing a legal reading, one that only breaks rules keeps the order or the picks from being blamed as well.
 * @type {(game: Game, draft: Draft) => Character | "undecided"}
 */
const bestReading = (game, draft) => {
  const plain = plainReading(game, draft);
  const lasting = game.rules.filter((rule) => !rule.at_creation);
  const isLawful = !breaches(game, plain).length && !tryRules(game, plain, lasting).broken.length;
  if (isLawful) return plain;
  const offered = withoutStrays(game, draft, plain);
  for (const isStrict of [true, false]) {
    const found = findReading(game, offered, { rules: isStrict ? lasting : [], heedsExclusions: isStrict, mayPickMore: false });
    if (found === "undecided") return found;
    if (found === "none") continue;
    const listed = Object.entries(draft.options).flatMap(([id, count]) => firstTakings(id, Math.min(count, takingsOf(game, id).length + 1)));
    return { ...found, ratings: draft.ratings, gear: draft.gear, options: new Set([...found.options, ...listed]) };
  }
  return plain;
};

/** @type {(game: Game, draft: Draft, plain: Character) => Draft} */
const withoutStrays = (game, draft, plain) => {
  if (!strays(game, plain).length) return draft;
  const kept = Object.entries(draft.options).filter(([id]) => game.requires[id]);
  const options = Object.fromEntries(kept.map(([id, count]) => [id, Math.min(count, takingsOf(game, id).length)]));
  const gear = Object.fromEntries(Object.entries(draft.gear).filter(([id]) => game.cards[id]));
  return { ...draft, ratings: within(game, plain).ratings, options, gear };
};

/**
 * Each formula that is on this character's sheet.
 * @type {(game: Game, figure: (figure: number) => Value) => {id: string, value: Value | Error}[]}
 */
export const sheetValues = (game, figure) =>
  game.sheet.flatMap((line) => {
    const found = attempt(() => (isTrue(figure(line.is_shown)) ? figure(line.value) : undefined));
    return found === undefined ? [] : [{ id: line.id, value: found }];
  });

/** The next taking of an option, unless the character has them all. @type {(game: Game, character: Character, id: string) => string | undefined} */
export const nextTaking = (game, character, id) => takingsOf(game, id).find((one) => !character.options.has(one));

/**
 * What keeps one more taking or step out of reach: the parts of its `requires` that are unmet, and what excludes it.
 * @type {(game: Game, character: Character, one: string, isPick?: boolean) => {unmet: Need[], foes: string[]}}
 */
export const obstacles = (game, character, one, isPick = false) => {
  const needs = (game.requires[one]?.needs ?? []).filter((need) => need.binds_picks || !isPick);
  const grown = needs.length ? { ...character, options: new Set(character.options).add(one) } : character;
  return {
    unmet: needs.filter((need) => !value(game, need.logic, grown, character.options)),
    foes: (game.excludes[entryOf(one)] ?? []).filter((other) => character.options.has(other)),
  };
};

/**
 * For a legal character: whether it stays so with one more of an option, with what that grants and some choice of picks.
 * For any other: whether the option is within reach.
 * @type {(game: Game, draft: Draft, verdict: Verdict, id: string) => boolean | "undecided"}
 */
export const canTakeNext = (game, draft, { character, standing }, id) => {
  const count = (timesTaken(character.options).get(id) ?? 0) + 1;
  if (!game.requires[taking(id, count)]) return false;
  if (standing !== "legal") {
    const { unmet, foes } = obstacles(game, character, taking(id, count));
    return !unmet.length && !foes.length;
  }
  const grown = { ...draft, options: { ...draft.options, [id]: count } };
  const found = findReading(game, grown, { rules: bindingRules(game, draft), heedsExclusions: true, mayPickMore: true });
  return found === "undecided" ? found : found !== "none";
};
