// A character's values for the fields that its pack gives to characters.

import { partsOfId } from "./names.mjs";

/** Those whose field the pack no longer has. @type {(draft: Draft, fields: Detail[]) => [string, string][]} */
export const strayDetails = ({ details }, fields) =>
  Object.entries(details).filter(([key, text]) => text.trim() && !fields.some((field) => field.key === key));

/** The choice that a name or an old id stands for, or else the same text. @type {(field: Detail, text: string) => string} */
const choiceFor = ({ choices, other_names }, text) => {
  const { fold } = window.rulewright;
  if (choices.some(([stored]) => stored === text)) return text;
  const wanted = [fold(text), fold(text.replace(/^([^\s.]+\.){1,2}(?=\S)/, ""))];
  const found = choices.filter(([stored, shown]) =>
    [shown, partsOfId(stored)[2], ...(other_names[stored] ?? [])].some((name) => name && wanted.includes(fold(name))));
  return found.length === 1 ? found[0][0] : text;
};

/** @type {(draft: Draft, fields: Detail[]) => Draft["details"]} */
export const adoptDetails = ({ details }, fields) =>
  Object.fromEntries(Object.entries(details).map(([key, text]) => {
    const field = fields.find((one) => one.key === key);
    return [key, field && text ? choiceFor(field, text) : text];
  }));
