// Fits a draft to the game as it is today: ids follow renames, and names from a file become ids. Nothing is dropped.

import { nameFromId, partsOfId } from "./names.mjs";

/** @param {string} text */
const fold = (text) => window.rulewright.fold(text);

/** Returns the one entry that an id or a name stands for. @type {(id: string, known: Known[]) => Known | undefined} */
export const find = (id, known) => {
  const [pack, kind, slug] = partsOfId(id);
  const key = fold(slug);
  const inPack = known.filter((one) => !pack || partsOfId(one.id)[0] === pack);
  const ofKind = inPack.filter((one) => !kind || partsOfId(one.id)[1] === kind);
  const isCalled = (/** @type {Known} */ one) => [partsOfId(one.id)[2], one.reference_name ?? one.name, ...(one.aliases ?? [])].some((name) => fold(name) === key);
  const wasCalled = (/** @type {Known} */ one) => one.was?.some((name) => fold(name) === key);
  const ways = [pack ? [] : ofKind.filter(isCalled), ofKind.filter(wasCalled), inPack.filter(wasCalled)];
  const found = ways.find((matches) => matches.length) ?? [];
  return found.length === 1 ? found[0] : undefined;
};

/** @type {(contents: Contents, id: string | null) => Setting | undefined} */
export const findSetting = ({ settings }, id) => {
  const named = settings.flatMap((one) => (one.id ? [{ ...one, id: one.id }] : []));
  const current = settings.find((one) => one.id === id)?.id ?? (id && find(id, named)?.id);
  return settings.find((one) => one.id === current);
};

/** @type {(game: Game, draft: Draft) => {draft: Draft, renames: string[]}} */
export const adopt = (game, draft) => {
  const all = Object.entries(game.cards).map(([id, card]) => ({ ...card, id }));
  const rated = all.filter(({ id }) => game.ratings[id]);
  const options = all.filter(({ id }) => game.requires[id] && !game.ratings[id]);
  const plain = all.filter(({ id, kind }) => !game.requires[id] && !game.ratings[id] && !["rule", "formula"].includes(kind));
  const trackers = all.filter(({ is_tracker }) => is_tracker);
  /** @type {Set<string>} */
  const renames = new Set();

  /** @type {(id: string, known: Known[]) => string} */
  const current = (id, known) => {
    const found = game.cards[id] ? undefined : find(id, known);
    if (found && partsOfId(id)[0]) renames.add(`${nameFromId(id)} is now ${found.name}.`);
    return found?.id ?? id;
  };

  /** @type {(table: Record<string, number>, known: Known[], join: (one: number, other: number, id: string) => number) => Record<string, number>} */
  const renamed = (table, known, join) => {
    /** @type {Record<string, number>} */
    const found = {};
    for (const [old, number] of Object.entries(table)) {
      const id = current(old, known);
      found[id] = id in found ? join(found[id], number, id) : number;
    }
    return found;
  };

  /** @type {Draft} */
  const adopted = {
    ...draft,
    ratings: renamed(draft.ratings, rated, (one, other) => Math.max(one, other)),
    options: renamed(draft.options, options, (one, other, id) => (game.takings[id] ? one + other : Math.max(one, other))),
    picks: draft.picks.map(([giver, id]) => [current(giver, [...rated, ...options]), current(id, options)]),
    gear: renamed(draft.gear, plain, (one, other) => one + other),
    marks: Object.fromEntries(Object.entries(draft.marks).map(([id, mark]) => [current(id, trackers), mark])),
  };
  return { draft: adopted, renames: [...renames] };
};
