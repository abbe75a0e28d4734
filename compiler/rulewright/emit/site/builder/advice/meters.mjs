// The numbers on both sides of the comparisons in rules.

import { Unworkable, asAmount } from "../rules/amounts.mjs";
import { attempt, compare, isTrue, shown } from "../rules/figures.mjs";
import { inFigure, overlap } from "../rules/mentions.mjs";
import { bindingRules } from "../rules/verdict.mjs";
import { nameOf } from "../keeping/names.mjs";

/** @typedef {{rule: Rule, meter: Meter, words: string, share: number | undefined, amount: number, target: number, isMet: boolean, isOver: boolean}} Reading */

const BETWEEN = { "<=": " of ", "=": " of ", "<": ", under ", ">=": ", at least ", ">": ", over ", "!=": ", not " };

/** Near enough to draw a bar by. @param {Value} value */
const roughly = (value) => Number(asAmount(value).top) / Number(asAmount(value).bottom);

/** @type {(game: Game, rule: Rule) => string} */
export const ruleTitle = (game, { id, subject }) => nameOf(game, id) + (subject ? `: ${nameOf(game, subject)}` : "");

/** Those of a rule's meters that apply to this character. @type {(rule: Rule, figure: Desk["figure"]) => Reading[]} */
export const readingsOf = (rule, figure) =>
  rule.meters.flatMap((meter) => {
    const sides = attempt(() => (isTrue(figure(meter.applies)) ? [figure(meter.amount), figure(meter.target)] : []));
    if (sides instanceof Unworkable || !sides.length) return [];
    const [amount, target] = sides.map(roughly);
    const isMet = compare(meter.sign, sides[0], sides[1]);
    const isOver = !isMet && (meter.sign[0] === "<" || (meter.sign === "=" && amount > target));
    const share = target > 0 ? Math.min(Math.max(amount / target, 0), 1) : undefined;
    return [{ rule, meter, words: shown(sides[0]) + BETWEEN[meter.sign] + shown(sides[1]), share, amount, target, isMet, isOver }];
  });

/**
 * The meters that these entries move, less those that say nothing or the same as another.
 * @type {(desk: Desk, ids: string[]) => Reading[]}
 */
export const metersFor = ({ game, draft, figure, verdict }, ids) => {
  const isMoved = (/** @type {Rule} */ rule, /** @type {Meter} */ meter) =>
    overlap(ids, inFigure(game, meter.amount)) || (!rule.subject && overlap(ids, inFigure(game, meter.target)));
  const rules = bindingRules(game, draft).filter((rule) => rule.meters.some((meter) => isMoved(rule, meter)));
  /** @type {Map<string, Reading>} */
  const found = new Map();
  for (const reading of rules.flatMap((rule) => readingsOf(rule, figure))) {
    const { rule, meter, amount, target, isMet } = reading;
    const isExcused = !isMet && !verdict.broken.includes(rule) && !amount;
    const key = `${meter.amount} ${target}`;
    const isTelling = isMoved(rule, meter) && (amount || target > 0) && !isExcused;
    if (isTelling && !found.has(key)) found.set(key, reading);
  }
  return [...found.values()];
};
