// One entry as something to choose: a rating, an option, or a piece of gear.

import { ruleTitle, whyUnmet } from "../advice/meters.mjs";
import { listed, prospectOf, swapFor, whyNot } from "../advice/prospects.mjs";
import { MOST_COPIES, withGear, withOption, withRating } from "../keeping/draft.mjs";
import { nameOf } from "../keeping/names.mjs";
import { ratingOf } from "../rules/figures.mjs";
import { holds } from "../rules/logic.mjs";
import { entryOf, ownerOf, taking, takingsOf } from "../rules/takings.mjs";
import { nextTaking } from "../rules/verdict.mjs";
import { Button, Facts, Name, Stepper, compiled, html } from "./view.mjs";

/** @typedef {{desk: Desk, id: string}} Props */

/** @param {Props & {isHeld: boolean, barred?: string, note?: string, children?: unknown}} props */
export function Choice({ desk, id, isHeld, barred, note, children }) {
  const card = desk.game.cards[id];
  const marks = desk.todo.filter((task) => task.about.includes(id));
  const state = marks.some((task) => task.sort === "fault") ? "at-fault" : isHeld ? "held" : barred ? "barred" : "";
  return html`<li class="b-choice ${state}">
    <div class="b-head"><strong><${Name} card=${card} /></strong>${children}</div>
    ${card.summary && html`<p ...${compiled(card.summary)} />`}
    <${Facts} facts=${[...(card.costs ?? []), ...(card.facts ?? []), ...(card.ties ?? []).filter(([label]) => !barred?.startsWith(label))]} />
    ${marks.map((task) => html`<p class="b-note ${task.sort}">${task.about.length > 1 && `${task.title}: `}${task.text}</p>`)}
    ${barred && html`<p class="b-note barred">${barred}</p>`}
    ${note && html`<p class="b-note">${note}</p>`}
  </li>`;
}

/** What grants an option to this character, or what it is picked for. @type {(game: Game, character: Character, id: string) => string} */
export const sourceOf = (game, character, id) => {
  const given = takingsOf(game, id).filter((one) => character.granted.has(one));
  if (!given.length) return "";
  const pickers = given.flatMap((one) => character.picks.get(one) ?? []).map((key) => entryOf(ownerOf(key)));
  const granters = [...character.options].filter((giver) => game.grants[giver]?.some((grant) => grant.id === id && holds(game, grant.condition, character)));
  const names = (/** @type {string[]} */ ids) => listed([...new Set(ids)].map((one) => nameOf(game, one)));
  return [granters.length && `from ${names(granters)}`, pickers.length && `picked for ${names(pickers)}`].filter(Boolean).join("; ");
};

/** @type {(game: Game, prospect: Prospect, subject: string) => string} */
const warning = (game, { rules, figure }, subject) =>
  rules.length ? `${subject} leaves unmet: ${rules.map((rule) => `${ruleTitle(game, rule)} (${whyUnmet(rule, figure)})`).join("; ")}.` : "";

/** @type {Prospect} */
const HARMLESS = { rules: [], figure: () => null };

/** @param {Props} props */
export function OptionChoice({ desk, id }) {
  const { game, draft, change, verdict: { character } } = desk;
  const name = nameOf(game, id);
  const held = takingsOf(game, id).filter((one) => character.options.has(one));
  const given = held.filter((one) => character.granted.has(one)).length;
  const next = nextTaking(game, character, id);
  const barred = next ? whyNot(game, character, next) : "";
  const set = (/** @type {number} */ count) =>
    change(withOption(draft, id, count > given ? count : 0), `${count > held.length ? "Took" : "Removed"} ${name}.`);
  const prospect = next && !barred ? prospectOf(desk, withOption(draft, id, held.length + 1), id) : HARMLESS;
  const swap = held.length ? undefined : swapFor(desk, prospect.rules, id);
  const source = sourceOf(game, character, id);

  let control;
  if (game.takings[id]) {
    control = html`<${Stepper} name=${name} value=${held.length} lowest=${given} highest=${barred ? held.length : game.takings[id].length} set=${set} />`;
  } else if (swap) {
    const said = `Took ${name} instead of ${nameOf(game, swap.rival)}.`;
    control = html`<${Button} class="b-take" aria-label="Swap to ${name}" act=${() => change(swap.swapped, said)}>Swap<//>`;
  } else if (!given && !barred) {
    const verb = held.length ? "Remove" : "Take";
    control = html`<${Button} class="b-take" aria-label="${verb} ${name}" act=${() => set(1 - held.length)}>${verb}<//>`;
  }
  return html`<${Choice} desk=${desk} id=${id} isHeld=${held.length > 0} barred=${barred} note=${swap && !game.takings[id] ? "" : warning(game, prospect, held.length ? "One more" : "Taking it")}>
    ${source && html`<span class="badge">${source}</span>`}${control}
  <//>`;
}

/** @param {Props} props */
export function RatingChoice({ desk, id }) {
  const { game, draft, change, verdict: { character } } = desk;
  const [name, [lowest, highest], rating] = [nameOf(game, id), game.ratings[id], ratingOf(game, character, id)];
  const set = (/** @type {number} */ to) => change(withRating(draft, id, to, lowest), `${name} is ${to}.`);
  const raised = { ...character, ratings: { ...character.ratings, [id]: rating + 1 } };
  const barred = rating >= 0 && rating < highest ? whyNot(game, raised, taking(id, rating + 1)) : "";
  const prospect = rating < highest && !barred ? prospectOf(desk, withRating(draft, id, rating + 1, lowest), id) : HARMLESS;
  return html`<${Choice} desk=${desk} id=${id} isHeld=${rating > lowest} note=${warning(game, prospect, "One more")}
    barred=${barred && rating > 0 ? `For ${rating + 1}: ${barred}` : barred}>
    <${Stepper} name=${name} value=${rating} lowest=${lowest} highest=${barred ? rating : highest} set=${set} />
  <//>`;
}

/** @param {Props} props */
export function GearChoice({ desk, id }) {
  const { game, draft, change } = desk;
  const [name, count] = [nameOf(game, id), draft.gear[id] ?? 0];
  const set = (/** @type {number} */ to) => change(withGear(draft, id, to), `${name}: ${to}.`);
  return html`<${Choice} desk=${desk} id=${id} isHeld=${count > 0} note=${warning(game, prospectOf(desk, withGear(draft, id, count + 1), id), count ? "One more" : "Taking it")}>
    <${Stepper} name=${name} value=${count} lowest=${0} highest=${MOST_COPIES} set=${set} />
  <//>`;
}
