// A step of the walk for ratings, options or gear: its meters, and its list.

import { standingsByName, withoutRoom } from "../advice/meters.mjs";
import { whyNot } from "../advice/prospects.mjs";
import { GearChoice, OptionChoice, RatingChoice } from "./choices.mjs";
import { Gauges } from "./gauges.mjs";
import { List, rowsOf } from "./list.mjs";
import { Button, compiled, html, useMemo, useState } from "./view.mjs";

/** @typedef {import("./list.mjs").Row} Row */

/** @type {(desk: Desk, id: string) => boolean} */
export const isHeldBy = ({ game, draft, verdict }, id) =>
  verdict.character.options.has(id) || id in draft.gear || draft.ratings[id] > game.ratings[id]?.[0];

/** Groups with a slot to fill come first, and then those that the character has something in. @type {(desk: Desk, kind: Kind) => Row[]} */
const roomiestFirst = (desk, kind) => {
  const rows = rowsOf(kind);
  const full = withoutRoom(desk, rows.map(({ id }) => id));
  const ranks = new Map(kind.groups.map(({ title, ids }) =>
    [title, ids.some((id) => !full.has(id)) ? 0 : ids.some((id) => isHeldBy(desk, id)) ? 1 : 2]));
  return kind.role === "option" ? rows.sort((one, other) => (ranks.get(one.group) ?? 0) - (ranks.get(other.group) ?? 0)) : rows;
};

/** @param {{desk: Desk, step: Step, narrowing?: Narrowing}} props */
export function KindStep({ desk, step, narrowing }) {
  const { game, verdict, go } = desk;
  const [name, setName] = useState(step.kinds[0]);
  const kind = game.kinds[name];
  const all = useMemo(() => roomiestFirst(desk, kind), [kind]); // once, so that nothing moves under the pointer
  const ids = useMemo(() => step.kinds.flatMap((one) => game.kinds[one].groups.flatMap((group) => group.ids)), [step]);
  const rows = narrowing ? all.filter(({ id }) => narrowing.ids.has(id)) : all;
  const Choice = { rated: RatingChoice, option: OptionChoice, plain: GearChoice }[kind.role];
  const heldOf = (/** @type {string} */ one) => Object.keys(desk.draft.gear).filter((id) => game.cards[id]?.kind === one).length;
  return html`
    ${step.sort !== "gear" && kind.summary && html`<p class="b-intro" ...${compiled(kind.summary)} />`}
    <${Gauges} desk=${desk} step=${step} ids=${ids} narrowing=${narrowing} />
    ${step.kinds.length > 1 && html`<div class="chips b-kinds" role="group" aria-label="Kinds of gear">${step.kinds.map((one) => html`
      <${Button} class=${one === name ? "has" : ""} aria-pressed=${one === name} act=${() => setName(one)}>${game.kinds[one].title}${heldOf(one) > 0 && ` (${heldOf(one)})`}<//>`)}
    </div>`}
    ${narrowing && rows.length < all.length && html`<p class="b-narrowed">Only what counts for <b>${narrowing.title}</b>. <${Button} class="b-link" act=${() => go(step.key)}>Show all<//></p>`}
    <${List} key=${name} game=${game} title=${kind.title} rows=${rows} facets=${kind.facets} standings=${kind.groups.length > 1 ? standingsByName(desk, ids) : undefined}
      draw=${(/** @type {string} */ id) => html`<${Choice} key=${id} desk=${desk} id=${id} />`}
      isHeld=${(/** @type {string} */ id) => isHeldBy(desk, id)}
      isBarred=${(/** @type {string} */ id) => kind.role === "option" && Boolean(whyNot(game, verdict.character, id))} />`;
}
