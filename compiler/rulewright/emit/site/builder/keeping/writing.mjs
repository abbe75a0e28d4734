// A draft as a `character` entry.

import { strayDetails } from "./details.mjs";
import { partsOfId, titleOf } from "./names.mjs";
import { oneValue } from "./opening.mjs";

const WIDTH = 110;

/** @param {string} text */
const quoted = (text) => `"${text.replace(/[\\"]/g, "\\$&").replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}"`;

/** @type {(game: Game, id: string) => string} */
const spelt = (game, id) => {
  const [pack, kind, slug] = partsOfId(id);
  return game.spellings[id] ?? game.cards[id]?.reference_name ?? game.cards[id]?.name ?? (pack ? id : `${kind && `${kind}.`}${quoted(slug)}`);
};

/** A line goes on after a comma. @type {(key: string, items: string[]) => string[]} */
const list = (key, items) => {
  const lines = [`  ${key}:`];
  items.forEach((item, at) => {
    const piece = ` ${item}${at < items.length - 1 ? "," : ""}`;
    if (at && lines[lines.length - 1].length + piece.length > WIDTH) lines.push("   ");
    lines[lines.length - 1] += piece;
  });
  return items.length ? lines : [];
};

/** @type {(key: string, pairs: string[]) => string[]} */
const block = (key, pairs) => (pairs.length ? [`  ${key}: {`, ...pairs.map((pair) => `    ${pair}`), "  }"] : []);

/** What would spill out of its field is quoted, so that it is kept and the rest of the file still reads. @type {(field: Detail, text: string) => string} */
const valueOf = ({ sort }, text) => {
  if (sort !== "text" && oneValue(text)) return text;
  return text.includes("\n") ? `"""\n${text.split("\n").map((line) => `    ${quoted(line).slice(1, -1)}`).join("\n")}\n  """` : quoted(text);
};

/** Notes are written as comments, in which any text is safe. @type {(game: Game, draft: Draft, fields: Detail[]) => string} */
export const asRules = (game, draft, fields) => {
  const counted = (/** @type {Record<string, number>} */ table) =>
    Object.entries(table).map(([id, count]) => `${count > 1 ? `${count} x ` : ""}${spelt(game, id)}`);
  const picksFor = (/** @type {string} */ giver) => draft.picks.filter(([from]) => from === giver).map(([, id]) => spelt(game, id));
  const givers = [...new Set(draft.picks.map(([giver]) => giver))];
  const name = /[\p{L}\p{N}]/u.test(draft.name) ? titleOf(draft) : `Unnamed character ${draft.name}`.trim();
  const details = fields.filter(({ key }) => draft.details[key]?.trim()).map((field) => `  ${field.key}: ${valueOf(field, draft.details[field.key].trim())}`);
  const notes = [draft.notes, ...strayDetails(draft, fields).map((pair) => pair.join(": "))].filter(Boolean).join("\n");
  return [
    ...(notes ? notes.split(/\r\n|[\n\r\p{Zl}\p{Zp}]/u).map((line) => `# ${line.replace(/\p{Cc}/gu, " ")}`.trimEnd()) : []),
    `character ${quoted(name.slice(0, 200))} {`,
    ...(draft.setting ? [`  setting: ${draft.setting}`] : []),
    ...(draft.experienced ? ["  experienced: yes"] : []),
    ...details,
    ...block("ratings", Object.entries(draft.ratings).map(([id, rating]) => `${spelt(game, id)}: ${rating}`)),
    ...list("options", counted(draft.options)),
    ...block("picks", givers.map((giver) => `${spelt(game, giver)}: ${picksFor(giver).join(", ")}`)),
    ...list("gear", counted(draft.gear)),
    "}\n",
  ].join("\n");
};
