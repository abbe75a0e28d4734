// The address says what is shown: `#KEY/STEP` is a kept character, and `#character=…` or `#ready=ID` brings one in.

import { Unreadable } from "../keeping/draft.mjs";
import { LINK_START, fromLink } from "../keeping/links.mjs";
import { everyKept, freshKey, keep } from "../keeping/shelf.mjs";
import { Editor } from "./editor.mjs";
import { Start, copyOf } from "./start.mjs";
import { Button, html, useEffect, useMemo, useState } from "./view.mjs";

const READY_START = "#ready=";

/** @returns {{key: string, step: string, narrowing?: Narrowing}} */
function placeInAddress() {
  const [, key = "", step = ""] = /^#(\w+)\/(.*)$/.exec(location.hash) ?? [];
  return { key, step: new URLSearchParams(`step=${step}`).get("step") ?? "" };
}

/** @param {Contents} contents @returns {Promise<Draft | undefined>} */
async function broughtIn(contents) {
  const isCutShort = location.hash.length > 1 && LINK_START.startsWith(location.hash);
  if (isCutShort || location.hash.startsWith(LINK_START)) return fromLink(location.hash);
  if (!location.hash.startsWith(READY_START)) return undefined;
  const found = contents.ready_made.find(({ id }) => id === new URLSearchParams(location.hash.slice(1)).get("ready"));
  if (!found) throw new Unreadable("This site has no such ready-made character.");
  return copyOf(found);
}

/** @param {{contents: Contents}} props */
function App({ contents }) {
  const [place, setPlace] = useState(placeInAddress);
  const [message, tell] = useState("");
  const opened = useMemo(() => everyKept(contents).find(({ key }) => key === place.key)?.draft, [place.key]);

  /** The same character, opened twice, is kept once. @type {(draft: Draft, how?: "pushState" | "replaceState") => void} */
  const open = (draft, how = "pushState") => {
    const key = everyKept(contents).find((kept) => JSON.stringify(kept.draft) === JSON.stringify(draft))?.key ?? freshKey();
    keep(contents, key, draft);
    history[how](null, "", `#${key}/`);
    tell("");
    setPlace({ key, step: "" });
  };

  /** @type {Desk["go"]} */
  const go = (step, narrowing) => {
    if (step !== place.step) history.pushState(null, "", `#${place.key}/${step}`);
    setPlace({ key: place.key, step, narrowing });
  };

  useEffect(() => {
    async function follow() {
      if (location.hash === "#main") return; // the link that skips the header
      setPlace(placeInAddress());
      try {
        const draft = await broughtIn(contents);
        if (draft) open(draft, "replaceState");
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        tell(`This link cannot be opened. ${error.message}`);
      }
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const missing = place.key && !opened ? "That character is not kept in this browser. To send one, copy its link under Finish." : "";
  return html`
    ${message && html`<p class="b-message floating" role="alert">${message} <${Button} class="b-link" act=${() => tell("")}>Close<//></p>`}
    ${missing && html`<p class="b-message" role="alert">${missing}</p>`}
    ${opened
      ? html`<${Editor} key=${place.key} contents=${contents} shelfKey=${place.key} opened=${opened} place=${place} go=${go} tell=${tell} />`
      : html`<${Start} contents=${contents} open=${open} tell=${tell} />`}`;
}

const root = /** @type {HTMLElement} */ (document.getElementById("builder"));
// The reference opens beside the builder, so that a player never loses their place.
root.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLAnchorElement) || !target.getAttribute("href")?.startsWith("../")) return;
  target.target = "_blank";
  target.search = target.closest("[data-view]")?.getAttribute("data-view") ?? "";
});
root.replaceChildren();
window.preact.render(html`<${App} contents=${window.rulewrightBuilder.contents} />`, root);
