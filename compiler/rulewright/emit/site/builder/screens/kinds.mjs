// A step of the walk for ratings, options or gear: its meters, and its list.

import { metersFor, ruleTitle } from "../advice/meters.mjs";
import { whyNot } from "../advice/prospects.mjs";
import { nameOf } from "../keeping/names.mjs";
import { inFigure } from "../rules/mentions.mjs";
import { GearChoice, OptionChoice, RatingChoice } from "./choices.mjs";
import { List, rowsOf } from "./list.mjs";
import { Button, compiled, html, useMemo, useState } from "./view.mjs";

/** @type {(desk: Desk, id: string) => boolean} */
export const isHeldBy = ({ game, draft, verdict }, id) =>
  verdict.character.options.has(id) || id in draft.gear || draft.ratings[id] > game.ratings[id]?.[0];

/** A meter that counts only some of the list narrows it to those. @param {{desk: Desk, step: Step, ids: string[], narrowing?: Narrowing}} props */
function Meters({ desk, step, ids, narrowing }) {
  const { game, verdict, go } = desk;
  const readings = metersFor(desk, ids);
  const rules = [...new Set(readings.map(({ rule }) => rule.id))].filter((id) => game.cards[id].summary);
  return readings.length > 0 && html`
    <ul class="b-meters" aria-label="Budgets and slots">${readings.map(({ rule, meter, words, share, isMet, isOver }) => {
      const title = ruleTitle(game, rule);
      const counted = inFigure(game, meter.amount);
      const covered = ids.filter((id) => counted.has(id)).length;
      const state = isMet || !verdict.broken.includes(rule) ? "" : isOver ? "over" : "short";
      const isOn = narrowing?.title === title;
      const face = html`<span>${title}${rule.meters.length > 1 && html` <small>${meter.words}</small>`}</span> <b>${words}</b>
        <i aria-hidden="true" style=${{ "--share": share ?? Number(isOver) }} />`;
      return html`<li key="${title} ${meter.amount}" class=${state}>${covered && covered < ids.length
        ? html`<${Button} aria-pressed=${isOn} title="Show what this counts" act=${() => go(step.key, isOn ? undefined : { title, ids: counted })}>${face}<//>`
        : html`<div>${face}</div>`}</li>`;
    })}</ul>
    ${rules.length > 0 && html`<details class="b-explained"><summary>How these work</summary><dl>
      ${rules.map((id) => html`<dt>${nameOf(game, id)}</dt><dd ...${compiled(game.cards[id].summary)} />`)}
    </dl></details>`}`;
}

/** @param {{desk: Desk, step: Step, narrowing?: Narrowing}} props */
export function KindStep({ desk, step, narrowing }) {
  const { game, verdict, go } = desk;
  const [name, setName] = useState(step.kinds[0]);
  const kind = game.kinds[name];
  const all = useMemo(() => rowsOf(kind), [kind]);
  const ids = useMemo(() => step.kinds.flatMap((one) => game.kinds[one].groups.flatMap((group) => group.ids)), [step]);
  const rows = narrowing ? all.filter(({ id }) => narrowing.ids.has(id)) : all;
  const Choice = { rated: RatingChoice, option: OptionChoice, plain: GearChoice }[kind.role];
  const heldOf = (/** @type {string} */ one) => Object.keys(desk.draft.gear).filter((id) => game.cards[id]?.kind === one).length;
  return html`
    ${step.sort !== "gear" && kind.summary && html`<p class="b-intro" ...${compiled(kind.summary)} />`}
    <${Meters} desk=${desk} step=${step} ids=${ids} narrowing=${narrowing} />
    ${step.kinds.length > 1 && html`<div class="chips b-kinds" role="group" aria-label="Kinds of gear">${step.kinds.map((one) => html`
      <${Button} class=${one === name ? "has" : ""} aria-pressed=${one === name} act=${() => setName(one)}>${game.kinds[one].title}${heldOf(one) > 0 && ` (${heldOf(one)})`}<//>`)}
    </div>`}
    ${narrowing && rows.length < all.length && html`<p class="b-narrowed">Only what counts for <b>${narrowing.title}</b>. <${Button} class="b-link" act=${() => go(step.key)}>Show all<//></p>`}
    <${List} key=${name} game=${game} title=${kind.title} rows=${rows} facets=${kind.facets}
      draw=${(/** @type {string} */ id) => html`<${Choice} key=${id} desk=${desk} id=${id} />`}
      isHeld=${(/** @type {string} */ id) => isHeldBy(desk, id)}
      isBarred=${(/** @type {string} */ id) => kind.role === "option" && Boolean(whyNot(game, verdict.character, id))} />`;
}
