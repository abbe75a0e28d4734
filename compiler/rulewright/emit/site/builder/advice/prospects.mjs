// What would come of one more of something, in words.

import { nameOf } from "../keeping/names.mjs";
import { blankDraft, withOption } from "../keeping/draft.mjs";
import { figuresOf } from "../rules/figures.mjs";
import { tryRules } from "../rules/legality.mjs";
import { holds } from "../rules/logic.mjs";
import { inFigure, inRule, overlap } from "../rules/mentions.mjs";
import { plainReading } from "../rules/reading.mjs";
import { entryOf } from "../rules/takings.mjs";
import { bindingRules, obstacles } from "../rules/verdict.mjs";
import { readingsOf } from "./meters.mjs";

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {Need[]} unmet */
export const wordsFor = (unmet) =>
  unmet.some((need) => !need.binds_picks) ? "can only be granted or picked" : `requires: ${listed(unmet.map((need) => need.words).filter(Boolean)) || "what comes before it"}`;

/** @param {string} words */
export const sentence = (words) => words.replace(/^./u, (letter) => letter.toUpperCase()).replace(/(?<![.!?])$/, ".");

/** Why a taking or a step is out of reach; nothing if it is not. @type {(game: Game, character: Character, one: string, isPick?: boolean) => string} */
export const whyNot = (game, character, one, isPick) => {
  const { unmet, foes } = obstacles(game, character, one, isPick);
  const reasons = [unmet.length ? wordsFor(unmet) : "", foes.length ? `ruled out by ${listed(foes.map((id) => nameOf(game, id)))}` : ""];
  return reasons.filter(Boolean).map(sentence).join(" ");
};

/** Whether the character's choices have brought within reach a step that is closed to a blank one. @type {(desk: Desk, step: Step) => boolean} */
export const hasOpened = ({ game, verdict }, step) => {
  const ids = step.kinds.flatMap((kind) => game.kinds[kind].groups.flatMap((group) => group.ids));
  const isOpenTo = (/** @type {Character} */ character) =>
    ids.some((id) => game.requires[id]?.needs.every((need) => holds(game, need.logic, character)));
  return isOpenTo(verdict.character) && !isOpenTo(plainReading(game, blankDraft(null)));
};

/** The rules that hold now, and would not after a change to one entry. @type {(desk: Desk, changed: Draft, id: string) => Prospect} */
export const prospectOf = ({ game, verdict }, changed, id) => {
  const character = plainReading(game, changed);
  const moved = [id, ...[...character.options].filter((one) => !verdict.character.options.has(one)).map(entryOf)];
  const rules = bindingRules(game, changed).filter((rule) => overlap(moved, inRule(game, rule)) && !verdict.broken.includes(rule));
  const figure = figuresOf(game, character);
  return { rules: tryRules(game, character, rules, figure).broken, figure };
};

/**
 * Where a rule has room for one only, the option that holds that place, and the draft with this one in its stead.
 * @type {(desk: Desk, rules: Rule[], id: string) => {rival: string, swapped: Draft} | undefined}
 */
export const swapFor = ({ game, draft, figure }, rules, id) => {
  for (const { meter, amount, target } of rules.flatMap((rule) => readingsOf(rule, figure))) {
    const counted = inFigure(game, meter.amount);
    const rivals = Object.keys(draft.options).filter((other) => other !== id && counted.has(other));
    const isFull = amount === 1 && target === 1 && ["=", "<="].includes(meter.sign);
    if (isFull && counted.has(id) && rivals.length === 1) return { rival: rivals[0], swapped: withOption(withOption(draft, rivals[0], 0), id, 1) };
  }
  return undefined;
};
