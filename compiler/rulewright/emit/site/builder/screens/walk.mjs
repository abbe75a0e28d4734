// A character being made: the steps, the one at hand, and beside it the to-do list and the sheet.

import { hasOpened } from "../advice/prospects.mjs";
import { titleOf } from "../keeping/names.mjs";
import { BasicsStep } from "./basics.mjs";
import { FinishStep } from "./finish.mjs";
import { KindStep } from "./kinds.mjs";
import { PicksStep } from "./picks.mjs";
import { Sheet } from "./sheet.mjs";
import { Todo, standingOf } from "./todo.mjs";
import { Button, html, useLayoutEffect, useMemo, useRef, useState } from "./view.mjs";

/** @type {Step} */
const BASICS = { key: "_basics", title: "Basics", sort: "start", kinds: [], is_main: true };
/** @type {Step} */
const FINISH = { key: "_finish", title: "Finish", sort: "finish", kinds: [], is_main: true };

/** How many choices the player has made in a step. @type {(desk: Desk, step: Step) => number} */
const madeIn = ({ game, draft }, step) => {
  const ids = [draft.ratings, draft.options, draft.gear].flatMap((table) => Object.keys(table));
  return step.sort === "picks" ? draft.picks.length : ids.filter((id) => step.kinds.includes(game.cards[id]?.kind)).length;
};

/** @type {(desk: Desk, step: Step) => boolean} */
const isAskedFor = ({ todo }, step) => todo.some((task) => task.places[0]?.step === step);

/** @param {{desk: Desk, main: Step[], others: Step[], current: Step}} props */
function Steps({ desk, main, others, current }) {
  const item = (/** @type {Step} */ step) => html`<li key=${step.key}>
    <${Button} aria-current=${step === current ? "step" : undefined} act=${() => desk.go(step.key)}>
      <span>${step.title}</span>
      ${isAskedFor(desk, step) ? html`<i class="b-dot" role="img" aria-label="needs attention" />` : madeIn(desk, step) > 0 && html`<small>${madeIn(desk, step)}</small>`}
    <//></li>`;
  return html`<nav class="b-steps" aria-label="Steps">
    <ol>${main.map(item)}</ol>
    ${others.length > 0 && html`<details open=${others.includes(current) || undefined}><summary>More choices</summary><ul>${others.map(item)}</ul></details>`}
  </nav>`;
}

/**
 * @param {object} props
 * @param {Desk} props.desk @param {{step: string, narrowing?: Narrowing}} props.place
 * @param {(() => void) | undefined} props.undo @param {(() => void) | undefined} props.redo
 */
export function Walk({ desk, place, undo, redo }) {
  const { game, draft, setting, go } = desk;
  const [pane, setPane] = useState("choose");
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const all = [BASICS, ...game.steps, FINISH];
  const current = all.find((step) => step.key === place.step) ?? BASICS;
  const main = useMemo(() => all.filter((step) => step.is_main || isAskedFor(desk, step) || madeIn(desk, step) || hasOpened(desk, step)), [game, draft]);
  const [before, after] = [main.findLast((step) => all.indexOf(step) < all.indexOf(current)), main.find((step) => all.indexOf(step) > all.indexOf(current))];
  const { state, words } = standingOf(desk);

  useLayoutEffect(() => setPane("choose"), [place]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (pane === "choose") heading.current?.focus({ preventScroll: true });
    document.querySelector(".b-steps [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current, pane]);
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=radio], [type=checkbox])");
      const key = (event.ctrlKey || event.metaKey) && !isTyping ? event.key.toLowerCase() : "";
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const Screen = { start: BasicsStep, ratings: KindStep, options: KindStep, gear: KindStep, picks: PicksStep, finish: FinishStep }[current.sort];
  return html`<div class="b-walk" data-pane=${pane} data-view=${setting.query}>
    <header class="b-top">
      <div><a class="b-back" href="#">← Characters</a><h1>${titleOf(draft)}</h1>${setting.id && html`<span class="b-setting">${setting.name}</span>`}</div>
      <span class="b-standing ${state}">${words}</span>
      <${Button} can=${Boolean(undo)} act=${undo} aria-keyshortcuts="Control+Z">Undo<//>
      <${Button} can=${Boolean(redo)} act=${redo} aria-keyshortcuts="Control+Shift+Z">Redo<//>
    </header>
    <${Steps} desk=${desk} main=${main} others=${all.filter((step) => !main.includes(step))} current=${current} />
    <section class="b-step" aria-labelledby="b-step">
      <h2 id="b-step" tabindex="-1" ref=${heading}>${current.title}</h2>
      <${Screen} key="${setting.file} ${current.key}" desk=${desk} step=${current} narrowing=${place.narrowing} />
      <div class="b-turn">
        ${before && html`<${Button} key="before" act=${() => go(before.key)}>← ${before.title}<//>`}
        ${after && html`<${Button} key="after" class="button" act=${() => go(after.key)}>Next: ${after.title} →<//>`}
      </div>
    </section>
    <div class="b-side" tabindex="0" role="group" aria-label="To-do list and sheet"><${Todo} desk=${desk} current=${current} /><${Sheet} desk=${desk} /></div>
    <nav class="b-panes" aria-label="What to show">${[["choose", "Choose"], ["todo", words], ["sheet", "Sheet"]].map(([key, title]) => html`
      <${Button} class=${key === "todo" ? state : ""} aria-pressed=${key === pane} act=${() => setPane(key)}>${title}<//>`)}
    </nav>
  </div>`;
}
