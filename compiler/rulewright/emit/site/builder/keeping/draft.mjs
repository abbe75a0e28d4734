// A character as its player gives it, and each change to one. A draft is never altered, so the old ones serve for undo.

const VERSION = 1;
export const MOST_COPIES = 10000;

/** Something stored, sent or saved that cannot be read. Its message is for the player. */
export class Unreadable extends Error {}

/** @param {string | null} setting @returns {Draft} */
export const blankDraft = (setting) => ({
  version: VERSION, name: "", notes: "", setting, experienced: false, ratings: {}, options: {}, picks: [], gear: {}, details: {}, marks: {},
});

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isId = (value) => typeof value === "string" && /^[^.#]*\.[^.#]*\.[^#\n]+$/.test(value);
/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MOST_COPIES;
/** @type {(isValue: (value: unknown) => boolean, isKey?: (key: string) => boolean) => (table: unknown) => boolean} */
const tableOf = (isValue, isKey = isId) => (table) =>
  isRecord(table) && Object.entries(table).every(([key, value]) => isKey(key) && isValue(value));

/** @type {Record<string, (value: unknown) => boolean>} */
const SHAPES = {
  name: isText,
  notes: isText,
  setting: (value) => value === null || isId(value),
  experienced: (value) => typeof value === "boolean",
  ratings: tableOf(Number.isSafeInteger),
  options: tableOf(isCount),
  picks: (value) => Array.isArray(value) && value.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isId)),
  gear: tableOf(isCount),
  details: tableOf(isText, isText),
  marks: tableOf((mark) => [mark].flat().every(Number.isFinite)),
};

/** Checks data from outside. What it leaves out is blank. @param {unknown} data @returns {Draft} */
export function asDraft(data) {
  if (!isRecord(data) || typeof data.version !== "number") throw new Unreadable("It is not a character.");
  if (data.version !== VERSION) throw new Unreadable("It was made by a later version of this site.");
  const draft = { ...blankDraft(null), ...data };
  for (const [key, value] of Object.entries(draft)) {
    if (Object.hasOwn(SHAPES, key) && !SHAPES[key](value)) throw new Unreadable(`It is damaged: its ${key} cannot be read.`);
  }
  return draft;
}

/** @type {(table: Record<string, number>, id: string, number: number, usual: number) => Record<string, number>} */
const withNumber = (table, id, number, usual) =>
  Object.fromEntries(Object.entries({ ...table, [id]: number }).filter(([key]) => key !== id || number !== usual));

/** @type {(draft: Draft, id: string, rating: number, lowest: number) => Draft} */
export const withRating = (draft, id, rating, lowest) => ({ ...draft, ratings: withNumber(draft.ratings, id, rating, lowest) });

/** `count` is the total, with any takings that are granted or picked. @type {(draft: Draft, id: string, count: number) => Draft} */
export const withOption = (draft, id, count) => ({ ...draft, options: withNumber(draft.options, id, count, 0) });

/** @type {(draft: Draft, id: string, count: number) => Draft} */
export const withGear = (draft, id, count) => ({ ...draft, gear: withNumber(draft.gear, id, count, 0) });

/** A pick of what can be taken again comes on top of the takings that were chosen. @type {(game: Game, draft: Draft, giver: string, id: string) => Draft} */
export const withPick = (game, draft, giver, id) => {
  const total = draft.options[id] ?? 0;
  const grown = total && total < game.takings[id]?.length ? withOption(draft, id, total + 1) : draft;
  return { ...grown, picks: [...draft.picks, [giver, id]] };
};

/** @type {(game: Game, draft: Draft, giver: string, id: string) => Draft} */
export const withoutPick = (game, draft, giver, id) => {
  const at = draft.picks.findLastIndex(([from, picked]) => from === giver && picked === id);
  const shrunk = draft.options[id] && game.takings[id] ? withOption(draft, id, draft.options[id] - 1) : draft;
  return { ...shrunk, picks: draft.picks.filter((_, place) => place !== at) };
};

/** Without an entry, wherever it stands. What was picked for it stays. @type {(draft: Draft, id: string) => Draft} */
export const without = (draft, id) => ({
  ...withGear(withOption(withRating(draft, id, 0, 0), id, 0), id, 0),
  picks: draft.picks.filter(([, picked]) => picked !== id),
});
