// Reads the grounded logic, as `value` in logic/legality.py does.

/**
 * Returns a number as a lower bound sees it, which is sure only of `earlier`; or, with `low` off, as an upper bound does.
 * @type {(game: Game, number: number, character: Character, earlier: Set<string>, low?: boolean) => number}
 */
export const value = (game, number, character, earlier, low = true) => {
  const node = game.logic[number];
  const had = low ? earlier : character.options;
  /** @param {number} part */
  const of = (part, isLow = low) => value(game, part, character, earlier, isLow);
  switch (node[0]) {
    case "number":
      return node[1];
    case "has":
      return Number(had.has(node[1]));
    case "granted":
      return Number(character.granted.has(node[1]));
    case "rating":
      return character.ratings[node[1]] ?? node[2];
    case "tally":
      return node[1].reduce((count, option) => count + Number(had.has(option)), 0);
    case "not":
      return Number(!of(node[1], !low));
    case "least":
    case "most":
      return extreme(node[0], node[1].map((part) => of(part)));
    case "sum":
      return node[2].reduce((sum, [weight, part]) => sum + weight * of(part, low === weight > 0), node[1]);
    case "quotient":
      return Math.floor(of(node[1]) / node[2]);
    case "at least":
      return Number(of(node[1]) >= node[2]);
    case "choice": {
      const isMet = Boolean(of(node[1], true));
      const isUnmet = !of(node[1], false);
      if (isMet !== isUnmet) return of(isMet ? node[2] : node[3]);
      return extreme(low === isUnmet ? "most" : "least", [of(node[2]), of(node[3])]);
    }
    case "extremum": {
      const worths = node[2].filter(([held]) => of(held)).map(([, worth]) => of(worth));
      return worths.length ? extreme(node[1], worths) : 0;
    }
    case "unsure":
      return Number(low);
  }
};

/** @type {(form: "least" | "most", numbers: number[]) => number} */
const extreme = (form, numbers) => numbers.reduce((best, one) => (form === "least" ? Math.min(best, one) : Math.max(best, one)));

/** Whether it holds of the finished character. @type {(game: Game, number: number, character: Character) => boolean} */
export const holds = (game, number, character) => Boolean(value(game, number, character, character.options));
