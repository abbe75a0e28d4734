// As in model/takings.py: the first taking goes by its entry's id, the second is `id#2`, and so on.

/** @type {(id: string, number: number) => string} */
export const taking = (id, number) => (number === 1 ? id : `${id}#${number}`);

/** @param {string} one */
export const entryOf = (one) => (one.includes("#") ? one.slice(0, one.indexOf("#")) : one);

/** @param {string} one */
export const numberOf = (one) => Number(one.split("#")[1] ?? 1);

/** @type {(id: string, count: number) => string[]} */
export const firstTakings = (id, count) => Array.from({ length: count }, (_, at) => taking(id, at + 1));

/** @type {(game: Game, id: string) => string[]} */
export const takingsOf = (game, id) => game.takings[id] ?? [id];

/** The taking that gives an offer. @param {string} key */
export const ownerOf = (key) => key.slice(0, key.lastIndexOf("/"));

/** How often each entry is among some takings. @param {Iterable<string>} takings */
export function timesTaken(takings) {
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const one of takings) times.set(entryOf(one), (times.get(entryOf(one)) ?? 0) + 1);
  return times;
}
