// The first step: who the character is.

import { compiled, html, typed } from "./view.mjs";

/** @param {{desk: Desk, field: Detail}} props */
function DetailField({ desk: { draft, change }, field }) {
  const value = draft.details[field.key] ?? "";
  const set = (/** @type {Event} */ event) => change({ ...draft, details: { ...draft.details, [field.key]: typed(event) } }, "", field.key);
  return html`<label>${field.label}${field.choices.length
    ? html`<select value=${value} onChange=${set}><option value="" />${field.choices.map(([stored, shown]) => html`<option value=${stored}>${shown}</option>`)}</select>`
    : field.sort === "number" ? html`<input value=${value} onInput=${set} />`
    : html`<textarea rows=${value.split("\n").length} placeholder=${field.form} value=${value} onInput=${set} />`}</label>`;
}

/** @param {{desk: Desk}} props */
export function BasicsStep({ desk }) {
  const { game, contents, setting, draft, change } = desk;
  const write = (/** @type {"name" | "notes"} */ key) => (/** @type {Event} */ event) => change({ ...draft, [key]: typed(event) }, "", key);
  const move = (/** @type {Event} */ event) => change({ ...draft, setting: typed(event) || null }, "Changed the setting. Whatever it lacks is kept, and marked.");
  const isLost = draft.setting !== setting.id;
  const ages = [
    { experienced: false, title: "New", text: "Held to the budgets and limits for starting characters." },
    { experienced: true, title: "Experienced", text: "Has grown in play, so only the lasting rules apply." },
  ];
  return html`<div class="b-form">
    <label>Name<input value=${draft.name} maxlength="200" autocomplete="off" onInput=${write("name")} /></label>
    ${(contents.settings.length > 1 || isLost) && html`<label>Setting<select value=${draft.setting ?? ""} onChange=${move}>
      ${isLost && html`<option value=${draft.setting ?? ""} disabled>Choose one</option>`}
      ${contents.settings.map((one) => html`<option value=${one.id ?? ""}>${one.name}</option>`)}
    </select></label>`}
    ${setting.summary && html`<p class="b-intro" ...${compiled(setting.summary)} />`}
    ${game.rules.some((rule) => rule.at_creation) && html`<fieldset><legend>New or experienced</legend>${ages.map(({ experienced, title, text }) => html`<label>
      <input type="radio" name="age" checked=${draft.experienced === experienced} onChange=${() => change({ ...draft, experienced }, `${title}.`)} />
      <span><b>${title}</b> ${text}</span>
    </label>`)}</fieldset>`}
    ${contents.fields.map((field) => html`<${DetailField} desk=${desk} field=${field} />`)}
    <label>Notes<textarea rows="4" value=${draft.notes} onInput=${write("notes")} /></label>
  </div>`;
}
