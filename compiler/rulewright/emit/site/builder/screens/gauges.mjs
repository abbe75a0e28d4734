// The meters of a step. One that counts only some of the list narrows it to those.

import { balancesFor, metersFor, ruleTitle } from "../advice/meters.mjs";
import { nameOf } from "../keeping/names.mjs";
import { inFigure } from "../rules/mentions.mjs";
import { Button, compiled, html } from "./view.mjs";

/** @typedef {import("../advice/meters.mjs").Reading} Reading */
/** @typedef {{desk: Desk, step: Step, ids: string[], narrowing?: Narrowing}} Props */

const MOST_PINNED = 3;

/** @param {Props & {reading: Reading, label: string}} props */
function Gauge({ desk: { game, verdict, go }, step, ids, narrowing, reading, label }) {
  const { rule, meter, counted: words, share, isMet, isOver } = reading;
  const title = ruleTitle(game, rule);
  const counted = inFigure(game, meter.amount);
  const covered = ids.filter((id) => counted.has(id)).length;
  const isBroken = verdict.broken.includes(rule);
  const aside = !isMet && !isBroken ? "by exception" : rule.meters.length > 1 && meter.words;
  const isOn = narrowing?.title === title;
  const face = html`<span>${label}${aside && html` <small>${aside}</small>`}</span> <b>${words}</b>
    ${(share !== undefined || isOver) && html`<i aria-hidden="true" style=${{ "--share": share ?? 1 }} />`}`;
  return html`<li class=${isMet || !isBroken ? "" : isOver ? "over" : "short"}>${covered && covered < ids.length
    ? html`<${Button} aria-pressed=${isOn} title="Show what this counts" act=${() => go(step.key, isOn ? undefined : { title, ids: counted })}>${face}<//>`
    : html`<div>${face}</div>`}</li>`;
}

/** A rule for each of several entries has its name said once, over a row of small meters. @param {Props} props */
export function Gauges(props) {
  const { game } = props.desk;
  const byRule = [...Map.groupBy(metersFor(props.desk, props.ids), ({ rule }) => rule.id)];
  const { rows = [], singles = [] } = Object.groupBy(byRule, ([, own]) => (own[0].rule.subject && own.length > 1 ? "rows" : "singles"));
  const lone = singles.flatMap(([, own]) => own);
  const balances = byRule.length ? balancesFor(props.desk, props.ids) : [];
  const explained = [...byRule, ...balances].map(([id]) => id).filter((id) => game.cards[id].summary);
  const gauge = (/** @type {Reading} */ reading, /** @type {string} */ label) =>
    html`<${Gauge} key="${label} ${reading.meter.amount}" ...${props} reading=${reading} label=${label} />`;
  return html`
    ${lone.length > 0 && html`<ul class="b-meters ${lone.length <= MOST_PINNED ? "pinned" : ""}" aria-label="Budgets and slots">
      ${lone.map((reading) => gauge(reading, ruleTitle(game, reading.rule)))}
    </ul>`}
    ${rows.map(([id, own]) => html`<div key=${id} class="b-meter-row"><p>${nameOf(game, id)}</p><ul class="b-meters" aria-label=${nameOf(game, id)}>
      ${own.map((reading) => gauge(reading, nameOf(game, reading.rule.subject ?? id)))}
    </ul></div>`)}
    ${balances.map(([id, own]) => html`<div key=${id} class="b-meter-row"><p>${nameOf(game, id)}</p><ul class="b-meters" aria-label=${nameOf(game, id)}>
      ${own.map(({ subject, words }) => html`<li><div><span>${nameOf(game, subject)}</span> <b>${words}</b></div></li>`)}
    </ul></div>`)}
    ${explained.length > 0 && html`<details class="b-explained"><summary>How these work</summary><dl>
      ${explained.map((id) => html`<dt>${nameOf(game, id)}</dt><dd ...${compiled(game.cards[id].summary)} />`)}
    </dl></details>`}`;
}
