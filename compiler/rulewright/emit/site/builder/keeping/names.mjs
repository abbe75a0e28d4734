// Names for ids. One that a file gave, and that nothing answers to, is kept as an id without a pack: `..Old Name`.

/** @param {string} id @returns {[pack: string, kind: string, slug: string]} */
export function partsOfId(id) {
  const [pack, kind, ...rest] = id.split(".");
  return [pack, kind, rest.join(".")];
}

/** What the setting lacks has no card, and goes by the words of its id. @param {string} id */
export function nameFromId(id) {
  const [, kind, slug] = partsOfId(id);
  return kind ? slug.replaceAll("-", " ").replace(/(?<=^| )./gu, (letter) => letter.toUpperCase()) : slug;
}

/** @type {(game: Game, id: string) => string} */
export const nameOf = (game, id) => game.cards[id]?.name ?? nameFromId(id);

/** @param {Draft} draft */
export const titleOf = (draft) => draft.name.trim() || "Unnamed character";
