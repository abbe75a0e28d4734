// The characters that are kept in this browser. Each has its own key, so that two tabs never write over each other's.

import { Unreadable, asDraft } from "./draft.mjs";

/** @typedef {{key: string, draft?: Draft, trouble?: string}} Kept */

/** What storage refused stays here for as long as the page is open. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {Contents} contents */
const prefix = ({ pack }) => `rulewright.character.${pack}.`;

/** Keys sort by age. */
export const freshKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {}; // `keep` tells the player that storage is blocked
  }
}

/** The newest first. One that cannot be read is listed, and left as it is. @param {Contents} contents @returns {Kept[]} */
export function everyKept(contents) {
  const texts = Object.entries({ ...stored(), ...Object.fromEntries(unsaved) }).filter(([name]) => name.startsWith(prefix(contents)));
  return texts.sort().reverse().map(([name, text]) => {
    const key = name.slice(prefix(contents).length);
    try {
      return { key, draft: asDraft(JSON.parse(text)) };
    } catch (error) {
      return { key, trouble: error instanceof Unreadable ? error.message : "It is damaged." };
    }
  });
}

/** Returns what went wrong, if anything. @type {(contents: Contents, key: string, draft: Draft) => string} */
export const keep = (contents, key, draft) => {
  const [name, text] = [prefix(contents) + key, JSON.stringify(draft)];
  try {
    localStorage.setItem(name, text);
    unsaved.delete(name);
    return "";
  } catch (error) {
    unsaved.set(name, text);
    const why = error instanceof Error && error.name === "QuotaExceededError" ? "is full" : "is blocked";
    return `This browser's storage ${why}, so your changes last only while this page is open. To keep them, copy the link or save the file under Finish.`;
  }
};

/** @type {(contents: Contents, key: string) => void} */
export const discard = (contents, key) => {
  const name = prefix(contents) + key;
  unsaved.delete(name);
  if (name in stored()) localStorage.removeItem(name);
};
