// One kept character: loads its setting, judges it after each change, keeps it, and remembers the way back.

import { tasks } from "../advice/tasks.mjs";
import { adopt, findSetting } from "../keeping/adopting.mjs";
import { adoptDetails } from "../keeping/details.mjs";
import { everyKept, keep } from "../keeping/shelf.mjs";
import { figuresOf } from "../rules/figures.mjs";
import { judge } from "../rules/verdict.mjs";
import { standingOf } from "./todo.mjs";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "./view.mjs";
import { Walk } from "./walk.mjs";

/** @typedef {{past: Draft[], draft: Draft, future: Draft[], said: string, run?: string}} History A `run` of typing is undone as one. */

/** Loads a setting's data as a script, which a page that is opened from disk may do. @param {Setting} setting */
function useGame({ file }) {
  const [failed, setFailed] = useState("");
  const [, setLoaded] = useState("");
  const { games } = window.rulewrightBuilder;
  useEffect(() => {
    if (Object.hasOwn(games, file)) return;
    const src = `settings/${encodeURIComponent(file)}.js`;
    document.head.append(Object.assign(document.createElement("script"), { src, onload: () => setLoaded(file), onerror: () => setFailed(file) }));
  }, [file]);
  return { game: Object.hasOwn(games, file) ? games[file] : undefined, hasFailed: failed === file };
}

/**
 * @param {object} props
 * @param {Contents} props.contents @param {string} props.shelfKey @param {Draft} props.opened
 * @param {{step: string, narrowing?: Narrowing}} props.place @param {Desk["go"]} props.go @param {Desk["tell"]} props.tell
 */
export function Editor({ contents, shelfKey, opened, place, go, tell }) {
  const [history, setHistory] = useState(/** @type {History} */ ({ past: [], draft: opened, future: [], said: "" }));
  const [trouble, setTrouble] = useState("");
  const found = useMemo(() => findSetting(contents, history.draft.setting), [history.draft.setting]);
  const setting = found ?? contents.settings[contents.settings.length - 1];
  const { game, hasFailed } = useGame(setting);

  const facts = useMemo(() => {
    if (!game) return undefined;
    const details = adoptDetails(history.draft, contents.fields);
    const { draft, renames } = adopt(game, { ...history.draft, details, setting: found ? found.id : history.draft.setting });
    const verdict = judge(game, draft);
    const known = { game, contents, setting, draft, verdict, figure: figuresOf(game, verdict.character) };
    return { ...known, todo: tasks(known), renames };
  }, [game, history.draft]);

  /** @type {Desk["change"]} */
  const change = (draft, said, run) =>
    setHistory((old) => ({ past: run && run === old.run ? old.past : [...old.past, old.draft], draft, future: [], said, run }));

  useLayoutEffect(() => setTrouble(keep(contents, shelfKey, history.draft)), [history.draft]);
  useEffect(() => {
    if (facts?.renames.length) tell(`The game has changed since this character was made. ${facts.renames.join(" ")}`);
  }, [facts]);
  useEffect(() => {
    const follow = () => {
      const stored = everyKept(contents).find(({ key }) => key === shelfKey)?.draft;
      if (stored && JSON.stringify(stored) !== JSON.stringify(history.draft)) change(stored, "Changed in another tab.");
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [history.draft]);

  if (!facts) {
    return html`<h1>Make a character</h1><p role="status">${hasFailed ? `The rules of ${setting.name} could not be loaded. Your character is safe; try reloading the page.` : "Loading the rules…"}</p>`;
  }
  const { past, draft, future, said } = history;
  const undo = () => setHistory({ past: past.slice(0, -1), draft: past[past.length - 1], future: [draft, ...future], said: "Undone." });
  const redo = () => setHistory({ past: [...past, draft], draft: future[0], future: future.slice(1), said: "Redone." });
  return html`
    ${trouble && html`<p class="b-message" role="alert">${trouble}</p>`}
    <${Walk} desk=${{ ...facts, change, go, tell }} place=${place} undo=${past.length ? undo : undefined} redo=${future.length ? redo : undefined} />
    <p class="b-spoken" role="status">${said && `${said} ${standingOf(facts).words}.`}</p>`;
}
