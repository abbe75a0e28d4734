// Where to begin: a kept character, a new one in some setting, a ready-made one, or a saved file.

import { findSetting } from "../keeping/adopting.mjs";
import { Unreadable, asDraft, blankDraft } from "../keeping/draft.mjs";
import { LINK_START, fromLink } from "../keeping/links.mjs";
import { nameFromId, titleOf } from "../keeping/names.mjs";
import { fromRules } from "../keeping/opening.mjs";
import { discard, everyKept } from "../keeping/shelf.mjs";
import { Button, compiled, html, useState } from "./view.mjs";

/** @typedef {{contents: Contents, open: (draft: Draft) => void, tell: Desk["tell"]}} Props */

const LARGEST_FILE = 1_000_000;

/** The copy has a name of its own, so that its file can stand in a pack beside the original. @param {ReadyMade} readyMade */
export const copyOf = ({ draft }) => ({ ...asDraft(draft), name: `${asDraft(draft).name} (copy)` });

/** @type {(contents: Contents, draft: Draft) => string} */
const whereIs = (contents, { setting }) => (setting ? (findSetting(contents, setting)?.name ?? nameFromId(setting)) : "");

/** @param {Props} props */
function Kept({ contents, open }) {
  const [kept, setKept] = useState(() => everyKept(contents));
  const remove = (/** @type {string} */ key, /** @type {string} */ name) => {
    if (!confirm(`Delete ${name} from this browser? That cannot be undone.`)) return;
    discard(contents, key);
    setKept(everyKept(contents));
  };
  return kept.length > 0 && html`<h2>Your characters</h2><ul class="cards">${kept.map(({ key, draft, trouble }) => {
    const name = draft ? titleOf(draft) : "A character that cannot be opened";
    return html`<li key=${key}>
      <h3>${draft ? html`<a href="#${key}/">${name}</a>` : name}</h3>
      <p>${draft ? whereIs(contents, draft) : trouble}</p>
      <div class="b-row">
        ${draft && html`<${Button} class="b-link" aria-label="Copy ${name}" act=${() => open({ ...draft, name: `${name} (copy)` })}>Copy<//>`}
        <${Button} class="b-link" aria-label="Delete ${name}" act=${() => remove(key, name)}>Delete<//>
      </div></li>`;
  })}</ul>`;
}

/** @param {Props} props */
export function Start({ contents, open, tell }) {
  /** @param {Event} event */
  async function read(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    for (const file of [...(input.files ?? [])]) {
      try {
        if (file.size > LARGEST_FILE) throw new Unreadable("It is too large to be a character.");
        open(fromRules(await file.text(), contents.fields));
      } catch (error) {
        tell(`${file.name} cannot be opened. ${error instanceof Unreadable ? error.message : "It could not be read."}`);
      }
    }
    input.value = "";
  }

  /** A link to another copy of the site holds the character all the same. @param {SubmitEvent} event */
  async function paste(event) {
    event.preventDefault();
    const text = String(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("link"));
    try {
      if (!text.includes(LINK_START)) throw new Unreadable("It holds no character. Ask for the one that Copy link gives, under Finish.");
      open(await fromLink(text.slice(text.indexOf(LINK_START))));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      tell(`This link cannot be opened. ${error.message}`);
    }
  }

  const asked = `setting=${new URLSearchParams(location.search).get("setting")}`;
  const settings = contents.settings.toSorted((one, other) => Number(other.query === asked) - Number(one.query === asked));
  return html`<div class="b-start">
    <header class="hero"><p class="eyebrow">${contents.title}</p><h1>Make a character</h1>
      <p class="lead">Choose a step at a time. The builder knows the rules: it shows what you can take, what is left to spend, and what is still to do.</p>
    </header>
    <div class="b-row">
      ${settings.length === 1 && html`<${Button} class="button" act=${() => open(blankDraft(settings[0].id))}>Start a new character<//>`}
      <label class="b-file">Open a .rules file<input type="file" accept=".rules" onChange=${read} /></label>
      <form class="b-paste" onSubmit=${paste}>
        <input name="link" aria-label="A link that you were sent" placeholder="Paste a link that you were sent" autocomplete="off" required /><button>Open link</button>
      </form>
    </div>
    <${Kept} contents=${contents} open=${open} />
    ${settings.length > 1 && html`<h2>Start in a setting</h2><ul class="cards b-pressable">${settings.map((one) => html`<li>
      <h3><${Button} act=${() => open(blankDraft(one.id))}>${one.name}<//></h3>
      ${one.id ? html`<p ...${compiled(one.summary)} />` : html`<p>Everything in the game at once, without any setting's own rules.</p>`}
    </li>`)}</ul>`}
    ${contents.ready_made.length > 0 && html`<h2>Start from a ready-made character</h2><ul class="cards b-pressable">${contents.ready_made.map((one) => html`<li>
      <h3><${Button} act=${() => open(copyOf(one))}>${asDraft(one.draft).name}<//></h3>
      <p class="b-setting">${whereIs(contents, asDraft(one.draft))}</p><p ...${compiled(one.summary)} />
    </li>`)}</ul>`}
  </div>`;
}
