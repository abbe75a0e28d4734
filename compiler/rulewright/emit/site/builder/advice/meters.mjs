// The numbers on both sides of the comparisons in rules.

import { Unworkable, asAmount, minus } from "../rules/amounts.mjs";
import { attempt, compare, isTrue, shown } from "../rules/figures.mjs";
import { inFigure, overlap } from "../rules/mentions.mjs";
import { bindingRules } from "../rules/verdict.mjs";
import { nameOf } from "../keeping/names.mjs";

/** @typedef {{rule: Rule, meter: Meter, words: string, counted: string, share: number | undefined, amount: number, target: number, isMet: boolean, isOver: boolean}} Reading */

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
    const isRemainder = meter.sign === ">=" && !target && amount >= 0;
    const words = shown(sides[0]) + (isRemainder ? " left" : BETWEEN[meter.sign] + shown(sides[1]));
    const hasOwnUnit = sides.some((side) => asAmount(side).unit);
    const noun = (/** @type {number} */ count) => (meter.unit && !hasOwnUnit ? ` ${meter.unit[count === 1 ? 0 : 1]}` : "");
    const numbers = BETWEEN[meter.sign] === " of " ? words + noun(target) : shown(sides[0]) + noun(amount) + words.slice(shown(sides[0]).length);
    const counted = meter.name && !hasOwnUnit ? `${meter.name} ${words}` : numbers;
    return [{ rule, meter, words, counted, share, amount, target, isMet, isOver }];
  });

/** The rule's `message`, or else its numbers. @type {(rule: Rule, figure: Desk["figure"]) => string} */
export const whyUnmet = (rule, figure) => {
  const message = attempt(() => rule.message.map((part) => shown(figure(part))).join(""));
  if (message && !(message instanceof Unworkable)) return message;
  const unmet = readingsOf(rule, figure).filter((reading) => !reading.isMet);
  return unmet.map(({ meter, words }) => `${meter.words}: ${words}`).join("; ") || "this rule is not met";
};

/**
 * The meters that these entries move, less those that say nothing or the same as another.
 * @type {(desk: Desk, ids: string[]) => Reading[]}
 */
export const metersFor = ({ game, draft, figure, verdict }, ids) => {
  const isMoved = (/** @type {Rule} */ rule, /** @type {Meter} */ meter) =>
    overlap(ids, inFigure(game, meter.amount)) || (!rule.subject && overlap(ids, inFigure(game, meter.target)));
  // An empty budget for something on a side road would only puzzle those who never go there.
  const mainKinds = new Set(game.steps.filter((step) => step.is_main).flatMap((step) => step.kinds));
  const isAboutToFill = (/** @type {Meter} */ { amount }) =>
    overlap(ids, inFigure(game, amount)) || [...inFigure(game, amount)].some((id) => mainKinds.has(game.cards[id]?.kind));
  const rules = bindingRules(game, draft).filter((rule) => rule.meters.some((meter) => isMoved(rule, meter)));
  /** @type {Map<string, Reading>} */
  const found = new Map();
  for (const reading of rules.flatMap((rule) => readingsOf(rule, figure))) {
    const { rule, meter, amount, target, isMet } = reading;
    const isExcused = !isMet && !verdict.broken.includes(rule) && !amount;
    const key = `${meter.amount} ${target}`;
    const isTelling = isMoved(rule, meter) && (amount || (target > 0 && isAboutToFill(meter))) && !isExcused;
    if (isTelling && !found.has(key)) found.set(key, reading);
  }
  return [...found.values()];
};

/**
 * Those of some entries that count towards a limit which is already reached. It is a hint for ordering a list, and no verdict.
 * @type {(desk: Desk, ids: string[]) => Set<string>}
 */
export const withoutRoom = ({ game, draft, figure }, ids) => {
  const readings = bindingRules(game, draft).filter((rule) => rule.subject).flatMap((rule) => readingsOf(rule, figure));
  const full = readings.filter(({ meter, amount, target }) => ["<=", "="].includes(meter.sign) && amount >= target);
  return new Set(ids.filter((id) => full.some(({ meter }) => inFigure(game, meter.amount).has(id))));
};

/** @param {Value} value */
const remainder = (value) => (roughly(value) < 0 ? `${shown(minus(asAmount(value)))} over` : `${shown(value)} left`);

/**
 * By formula, the balances that share these entries out among them, as pools of points for groups of skills do.
 * @type {(desk: Desk, ids: string[]) => [string, {subject: string, words: string, isLeft: boolean}[]][]}
 */
export const balancesFor = ({ game, figure }, ids) =>
  [...Map.groupBy(game.balances, ({ id }) => id)].flatMap(([formula, own]) => {
    const counted = own.map(({ value }) => ids.filter((id) => inFigure(game, value).has(id)));
    const isSharedOut = counted.every((some) => some.length > 1) && new Set(counted.flat()).size === counted.flat().length;
    const each = attempt(() => (isSharedOut ? own.map(({ subject, value }) => ({ subject, words: remainder(figure(value)), isLeft: roughly(figure(value)) > 0 })) : []));
    return each instanceof Unworkable || !each.length ? [] : [[formula, each]];
  });

/**
 * For each entry by its name, what its own meters and balances stand at. A list that is grouped by such entries says it at each heading.
 * @type {(desk: Desk, ids: string[]) => Map<string, string>}
 */
export const standingsByName = (desk, ids) => {
  const meters = metersFor(desk, ids).flatMap(({ rule: { id, subject }, counted }) => (subject ? [{ id, subject, words: counted }] : []));
  const balances = balancesFor(desk, ids).flatMap(([id, own]) => own.map((one) => ({ id, ...one })));
  const byName = Map.groupBy([...meters, ...balances], ({ subject }) => nameOf(desk.game, subject));
  return new Map([...byName].map(([name, own]) => [name, own.map(({ id, words }) => `${nameOf(desk.game, id)}: ${words}`).join(" · ")]));
};

/**
 * The budgets and slots that are not used up, by rule or formula, each with the steps whose choices count towards it.
 * @type {(desk: Desk) => {id: string, steps: Step[], words: string}[]}
 */
export const roomLeft = (desk) => {
  const { game } = desk;
  const of = (/** @type {string | null} */ subject, /** @type {string} */ words) => (subject ? `${nameOf(game, subject)} ${words}` : words);
  const found = game.steps.filter((step) => step.is_main).flatMap((step) => {
    const ids = step.kinds.flatMap((kind) => game.kinds[kind].groups.flatMap((group) => group.ids));
    const all = metersFor(desk, ids);
    const isSettled = all.some(({ meter, isMet }) => meter.sign === "=" && isMet && ids.every((id) => inFigure(game, meter.amount).has(id)));
    if (isSettled) return [];
    const readings = all.filter(({ meter, amount, target }) => meter.sign === "<=" && amount < target && overlap(ids, inFigure(game, meter.amount)));
    const meters = [...Map.groupBy(readings, ({ rule }) => rule.id)].map(([id, own]) => ({ id, each: own.map(({ rule, counted }) => of(rule.subject, counted)) }));
    const balances = balancesFor(desk, ids).map(([id, own]) => ({ id, each: own.filter(({ isLeft }) => isLeft).map(({ subject, words }) => of(subject, words)) }));
    return [...meters, ...balances].filter(({ each }) => each.length).map(({ id, each }) => ({ id, step, words: each.join(", ") }));
  });
  return [...Map.groupBy(found, ({ id }) => id)].map(([id, own]) => ({ id, steps: own.map(({ step }) => step), words: own[0].words }));
};
