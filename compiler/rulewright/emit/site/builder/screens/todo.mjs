// The to-do list, and how the character stands.

import { Button, compiled, html } from "./view.mjs";

/** A character is never called legal while something could not be checked. @param {Pick<Desk, "todo" | "verdict">} desk */
export function standingOf({ todo, verdict }) {
  const faults = todo.filter(({ sort }) => sort === "fault").length;
  if (verdict.standing === "undecided") return { state: "unsure", words: "Undecided", sentence: "may or may not be legal." };
  if (faults) return { state: "unfinished", words: `${faults} to do`, sentence: `is not legal yet: ${faults === 1 ? "one thing is" : `${faults} things are`} left to do.` };
  if (todo.some(({ sort }) => sort === "unchecked")) return { state: "unsure", words: "Not fully checked", sentence: "breaks no rule, but some could not be checked." };
  return { state: "legal", words: "Legal", sentence: "is legal." };
}

/** A rule is explained once, and only at its own step, to leave room for the sheet. @param {{desk: Desk, current: Step}} props */
export function Todo({ desk, current }) {
  const { game, todo, go, change } = desk;
  const remove = (/** @type {Task} */ task, /** @type {Draft} */ removal) => () => {
    document.getElementById("b-todo")?.focus();
    change(removal, `Removed ${task.title}.`);
  };
  const isExplained = (/** @type {Task} */ task) =>
    task === todo.find(({ rule, places }) => rule?.id === task.rule?.id && (!places.length || places.some(({ step }) => step === current)));
  return html`<section class="b-todo" aria-labelledby="b-todo">
    <h2 id="b-todo" tabindex="-1">To do</h2>
    ${!todo.length && html`<p class="b-done">Nothing: every rule is met. You may still have points or slots to spend.</p>`}
    <ul>${todo.map((task) => html`<li class=${task.sort}>
      <b>${task.title}</b> ${task.text}${" "}
      ${task.rule && isExplained(task) && game.cards[task.rule.id].summary && html`<small ...${compiled(game.cards[task.rule.id].summary)} />`}
      <span class="b-row">
        ${task.places.map(({ step, narrowing }) => html`<${Button} class="b-link" aria-label="${step.title}, for ${task.title}" act=${() => go(step.key, narrowing)}>${step.title} →<//>`)}
        ${task.removal && html`<${Button} class="b-link" aria-label="Remove ${task.title}" act=${remove(task, task.removal)}>Remove<//>`}
      </span>
    </li>`)}</ul>
  </section>`;
}
