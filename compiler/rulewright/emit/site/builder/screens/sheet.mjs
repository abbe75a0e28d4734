// The live sheet. Its markup is that of templates/sheet.html, so that assets/sheet.css lays out and prints both.

import { strayDetails } from "../keeping/details.mjs";
import { nameOf } from "../keeping/names.mjs";
import { ratingOf, shown } from "../rules/figures.mjs";
import { timesTaken } from "../rules/takings.mjs";
import { sheetValues } from "../rules/verdict.mjs";
import { sourceOf } from "./choices.mjs";
import { standingOf } from "./todo.mjs";
import { Button, compiled, html, typed } from "./view.mjs";

const MOST_BOXES = 60;

/** @typedef {{id: string, words: string, boxes?: number}} Figure */

/** Those at 0 are left off. @param {Desk} desk @returns {[string, Figure[]][]} */
const ratingPanels = ({ game, verdict: { character } }) =>
  Object.values(game.kinds).filter(({ role }) => role === "rated").flatMap((kind) => kind.groups.map(({ title, ids }) => {
    const worthSaying = ids.filter((id) => ratingOf(game, character, id) || game.ratings[id][0]);
    const figures = worthSaying.map((id) => ({ id, words: String(ratingOf(game, character, id)) }));
    return /** @type {[string, Figure[]]} */ ([title ? `${kind.title}: ${title}` : kind.title, figures]);
  }));

/** @param {Desk} desk @returns {[string, Figure[]][]} */
function derivedPanels({ game, figure }) {
  const figures = sheetValues(game, figure).map(({ id, value }) => {
    const words = value instanceof Error ? `not worked out: ${value.message}` : shown(value);
    const count = game.cards[id].is_tracker ? Number(words) : 0;
    return { id, words, boxes: Number.isInteger(count) && count > 0 && count <= MOST_BOXES ? count : 0 };
  });
  return [...Map.groupBy(figures, ({ id }) => game.cards[id].sheet ?? "")];
}

/** Boxes to tick, or for a long tracker a number to write in. @param {{desk: Desk, id: string, boxes: number}} props */
function Tracker({ desk: { game, draft, change }, id, boxes }) {
  const [name, { [id]: mark, ...others }] = [nameOf(game, id), draft.marks];
  /** @param {number[] | number} to */
  const set = (to) => change({ ...draft, marks: [to].flat().some(Number.isFinite) ? { ...others, [id]: to } : others }, "", boxes ? undefined : id);
  const ticked = Array.isArray(mark) ? mark : [];
  const toggle = (/** @type {number} */ box) => set(ticked.includes(box) ? ticked.filter((one) => one !== box) : [...ticked, box]);
  return html`<dd class="sheet-tracker">${boxes
    ? Array.from({ length: boxes }, (_, at) => html`<input type="checkbox" aria-label="${name} ${at + 1}" checked=${ticked.includes(at + 1)} onChange=${() => toggle(at + 1)} />`)
    : html`<input type="number" aria-label="${name} now" value=${typeof mark === "number" ? mark : ""} onInput=${(/** @type {Event} */ event) => set(parseFloat(typed(event)))} />`}</dd>`;
}

/** @param {{desk: Desk, id: string, count: number}} props */
function Possession({ desk: { game, verdict, todo }, id, count }) {
  const { summary, facts = [] } = game.cards[id] ?? {};
  const source = sourceOf(game, verdict.character, id);
  return html`<li>
    <span class="sheet-name">${nameOf(game, id)}${count > 1 && ` ×${count}`}</span>${source && html` <span class="sheet-label">(${source})</span>`}
    ${todo.some((task) => task.sort === "fault" && task.about.includes(id)) && html` <span class="b-flag">not legal</span>`}
    ${" "}<span ...${compiled(summary)} />
    ${facts.length > 0 && html` <span class="sheet-facts">${facts.map(([label, value], at) =>
      html`${at > 0 && " · "}<span class="sheet-label">${label}</span> <span ...${compiled(value)} />`)}</span>`}
  </li>`;
}

/** @param {{desk: Desk}} props */
export function Sheet({ desk }) {
  const { game, contents, setting, draft, verdict, todo } = desk;
  const panels = [...ratingPanels(desk), ...derivedPanels(desk)].filter(([, figures]) => figures.length);
  const lostRatings = Object.entries(draft.ratings).filter(([id]) => !game.ratings[id]);
  const options = [...timesTaken(verdict.character.options)].filter(([id]) => !game.ratings[id]);
  const holdings = Map.groupBy([...Object.entries(draft.gear), ...options, ...lostRatings], ([id]) =>
    game.cards[id] ? (game.kinds[game.cards[id].kind]?.title ?? "Other gear") : "Not in this setting");
  const { state, words } = standingOf(desk);
  const details = contents.fields.map(({ key, label, choices }) => [label, new Map(choices).get(draft.details[key]) ?? draft.details[key]]);
  const about = [["Setting", setting.id && setting.name], ...details, ...strayDetails(draft, contents.fields), ["Not yet legal", state !== "legal" && words]];
  const hasTrackers = panels.some(([, figures]) => figures.some(({ id }) => game.cards[id].is_tracker));
  const clashes = todo.filter(({ sort, about }) => sort === "advice" && about.length);
  return html`<section class="character-sheet" aria-label="Sheet">
    <p class="sheet-about">${about.map(([label, value]) => value && html`<span><span class="sheet-label">${label}</span> ${value}</span>`)}
      ${hasTrackers && html`<span class="sheet-buttons"><${Button} can=${Object.keys(draft.marks).length > 0} act=${() => desk.change({ ...draft, marks: {} }, "Cleared the marks.")}>Clear marks<//></span>`}</p>
    <div class="sheet-panels">${panels.map(([heading, figures]) => html`<div class="sheet-panel"><h2>${heading}</h2><dl>${figures.map(({ id, words, boxes }) => html`
      <div class="sheet-figure"><dt>${nameOf(game, id)}</dt><dd>${words}</dd>
        ${game.cards[id].is_tracker && html`<${Tracker} desk=${desk} id=${id} boxes=${boxes} />`}
      </div>`)}</dl></div>`)}</div>
    <div class="sheet-holdings">
      ${[...holdings].map(([heading, held]) => html`<div class="sheet-holding"><h2>${heading}</h2><ul>
        ${held.map(([id, count]) => html`<${Possession} key=${id} desk=${desk} id=${id} count=${count} />`)}
      </ul></div>`)}
      ${clashes.length > 0 && html`<div class="sheet-holding"><h2>May not be combined</h2><ul>${clashes.map(({ title, text }) => html`<li>${title}. ${text}</li>`)}</ul></div>`}
      ${draft.notes && html`<div class="sheet-holding"><h2>Notes</h2><p class="b-notes">${draft.notes}</p></div>`}
    </div>
  </section>`;
}
