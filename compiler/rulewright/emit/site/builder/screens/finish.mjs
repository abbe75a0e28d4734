// The last step: the verdict, and the ways to take the character away.

import { roomLeft } from "../advice/meters.mjs";
import { linkTo } from "../keeping/links.mjs";
import { nameOf, titleOf } from "../keeping/names.mjs";
import { asRules } from "../keeping/writing.mjs";
import { canTakeNext } from "../rules/verdict.mjs";
import { standingOf } from "./todo.mjs";
import { Button, html, useEffect, useState } from "./view.mjs";

const SLICE_MS = 15;

/** Worked out a slice at a time, so that the page still answers. @param {{desk: Desk}} props */
function Next({ desk: { game, draft, verdict } }) {
  const [answers, setAnswers] = useState(/** @type {{id: string, can: boolean | "undecided"}[]} */ ([]));
  const options = Object.keys(game.cards).filter((id) => game.requires[id] && !game.ratings[id]);
  useEffect(() => {
    const timer = setTimeout(() => {
      const [more, start] = [[...answers], performance.now()];
      for (const id of options.slice(answers.length)) {
        if (performance.now() - start < SLICE_MS) more.push({ id, can: canTakeNext(game, draft, verdict, id) });
      }
      if (more.length > answers.length) setAnswers(more);
    });
    return () => clearTimeout(timer);
  }, [answers]);
  if (answers.length < options.length) return html`<p>Working it out…</p>`;
  const byKind = Map.groupBy(answers.filter(({ can }) => can), ({ id }) => game.kinds[game.cards[id].kind].title);
  return !byKind.size ? html`<p>Nothing, until something else changes.</p>` : html`<dl class="related">${[...byKind].map(([title, own]) => html`
    <div><dt>${title}</dt><dd>${own.map(({ id, can }) => nameOf(game, id) + (can === true ? "" : " (undecided)")).join(", ")}</dd></div>`)}</dl>`;
}

/** A legal character may still have points that its player overlooked. @param {{desk: Desk}} props */
function Room({ desk }) {
  const left = roomLeft(desk);
  return left.length > 0 && html`<h3>Not used up</h3><ul class="b-room">${left.map(({ id, steps, words }) => html`<li>
    <b>${nameOf(desk.game, id)}</b>: ${words}.
    ${" "}<span class="b-row">${steps.map((step) => html`<${Button} class="b-link" aria-label="${step.title}, for room in ${nameOf(desk.game, id)}" act=${() => desk.go(step.key)}>${step.title} →<//>`)}</span>
  </li>`)}</ul>`;
}

/** @param {{desk: Desk}} props */
export function FinishStep({ desk }) {
  const { game, contents, draft, tell } = desk;
  const [link, setLink] = useState("");
  const [showsNext, setShowsNext] = useState(false);
  useEffect(() => void linkTo(draft).then(setLink), [draft]);
  const text = asRules(game, draft, contents.fields);
  const file = `${window.rulewright.fold(titleOf(draft)).replaceAll(" ", "-").slice(0, 60) || "character"}.rules`;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      tell("The link is copied.");
    } catch {
      tell("The browser would not copy it. Select the link and copy it by hand.");
    }
  };
  const { state, sentence } = standingOf(desk);
  return html`
    <p class="b-verdict ${state}">${titleOf(draft)} ${sentence}</p>
    <${Room} desk=${desk} />
    <ul class="b-ways">
      <li><h3>Send it</h3><p>The whole character is in the link. Whoever opens it gets a copy of their own.</p>
        <div class="b-row"><input readonly aria-label="Link to this character" value=${link} /><${Button} class="button" act=${copy}>Copy link<//></div>
        ${location.protocol === "file:" && html`<p>This site is on your own disk, so others cannot just click the link. They paste it into Make a character in their copy of the site.</p>`}</li>
      <li><h3>Save it</h3><p>A file that you can open here again, or that a game master can put in the pack.</p>
        <a class="button" download=${file} href="data:application/octet-stream,${encodeURIComponent(text.toWellFormed())}">Save as .rules</a></li>
      <li><h3>Print it</h3><p>Just the sheet, on paper or as a PDF.</p><${Button} class="button" act=${() => print()}>Print the sheet<//></li>
    </ul>
    ${state === "legal" && html`<details onToggle=${(/** @type {ToggleEvent} */ event) => setShowsNext(event.newState === "open")}>
      <summary>What could be taken next</summary>${showsNext && html`<${Next} key=${text} desk=${desk} />`}
    </details>`}`;
}
