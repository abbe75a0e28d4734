// Where the compiler asks a solver for a legal reading of a draft, the page backtracks: over which conditional grants
// and offers hold, and which pick is dealt to which offer. legality.mjs has the last word on whatever is found.

import { unfounded } from "./founded.mjs";
import { breaches, canFollow, exclusions, picksDue, strays, tryRules, wayFor } from "./legality.mjs";
import { holds } from "./logic.mjs";
import { inLogic, inRule, overlap } from "./mentions.mjs";
import { inSomeOrder } from "./ordering.mjs";
import { assemble } from "./reading.mjs";
import { entryOf, ownerOf, taking, takingsOf, timesTaken } from "./takings.mjs";

const MOST_TRIES = 4000;

/**
 * @typedef {object} Demands
 * @property {Rule[]} rules
 * @property {boolean} heedsExclusions
 * @property {boolean} mayPickMore then the picks that the draft lacks are made for it
 *
 * @typedef {object} Attempt
 * @property {string[]} granted outright
 * @property {[string, string][]} dealt each pick, as its offer's key and the option
 * @property {[string, string][]} undealt the draft's other picks, as their giver and the option
 * @property {(Grant | Offer)[]} settled
 */

class OutOfTries extends Error {}

/** @type {(game: Game, draft: Draft, demands: Demands) => Character | "none" | "undecided"} */
export const findReading = (game, draft, demands) => {
  try {
    return new Search(game, draft, demands).from({ granted: [], dealt: [], undealt: draft.picks, settled: [] }) ?? "none";
  } catch (error) {
    if (error instanceof OutOfTries) return "undecided";
    throw error;
  }
};

class Search {
  /** @param {Game} game @param {Draft} draft @param {Demands} demands */
  constructor(game, draft, demands) {
    this.game = game;
    this.draft = draft;
    this.demands = demands;
    this.tries = 0;
  }

  spend = () => {
    if (++this.tries > MOST_TRIES) throw new OutOfTries();
  };

  /** Settles one more grant or offer in each way that it can be. @param {Attempt} attempt @returns {Character | undefined} */
  from(attempt) {
    this.spend();
    const { game } = this;
    const character = this.character(attempt);
    const held = [...character.options];
    const gifts = [...held.flatMap((one) => game.grants[one] ?? []), ...held.flatMap((one) => game.offers[one] ?? [])];
    const open = gifts.filter((gift) => !attempt.settled.includes(gift));
    const doubt = this.inDoubt(attempt, character, open);
    if (this.isHopeless(character, doubt, attempt)) return undefined;
    if (!open.length) return attempt.undealt.length ? undefined : this.verified(character);

    const isSure = (/** @type {Grant | Offer} */ gift) => !overlap(doubt, inLogic(game, gift.condition).ids);
    const gift = open.find((one) => "id" in one && isSure(one)) ?? open[0];
    const holdsNow = holds(game, gift.condition, character);
    const next = { ...attempt, settled: [...attempt.settled, gift] };
    for (const isGiven of isSure(gift) ? [holdsNow] : [holdsNow, !holdsNow]) {
      for (const way of isGiven ? this.waysToGive(gift, next, doubt) : [next]) {
        const found = this.from(way);
        if (found) return found;
      }
    }
    return undefined;
  }

  /** @param {Attempt} attempt @returns {Character} */
  character({ granted, dealt, undealt }) {
    const character = assemble(this.game, this.draft, [...granted, ...[...dealt, ...undealt].map(([, id]) => id)]);
    const numbers = timesTaken(granted);
    for (const [key, id] of dealt) {
      numbers.set(id, (numbers.get(id) ?? 0) + 1);
      character.picks.set(taking(id, numbers.get(id) ?? 1), key);
    }
    return character;
  }

  /** The entries that may yet be granted or picked. @param {Attempt} attempt @param {Character} character @param {(Grant | Offer)[]} open */
  inDoubt(attempt, character, open) {
    const { game } = this;
    /** @type {Set<string>} */
    const doubt = new Set();
    const mayHold = (/** @type {Grant | Offer} */ { condition }) =>
      holds(game, condition, character) || [...inLogic(game, condition).ids].some((id) => !game.ratings[id]);
    const pending = new Set(open.filter(mayHold));
    for (const gift of pending) {
      const ids = "id" in gift ? [gift.id].filter((id) => !attempt.granted.includes(id)) : this.freshCandidates(gift, attempt, pending);
      for (const id of ids.filter((one) => !doubt.has(one))) {
        doubt.add(id);
        const later = takingsOf(game, id).filter((one) => !character.options.has(one));
        for (const one of later) for (const more of [...(game.grants[one] ?? []), ...(game.offers[one] ?? [])]) pending.add(more);
      }
    }
    return doubt;
  }

  /** None, if the draft's own picks fill all that the giver can offer. @param {Offer} offer @param {Attempt} attempt @param {Set<Grant | Offer>} pending */
  freshCandidates(offer, { undealt }, pending) {
    if (!this.demands.mayPickMore) return [];
    const giver = giverOf(offer);
    const room = [...pending].reduce((sum, one) => sum + ("key" in one && giverOf(one) === giver ? one.count : 0), 0);
    return room > undealt.filter(([from]) => from === giver).length ? offer.candidates : [];
  }

  /** Whether something is wrong that nothing in doubt could put right. @param {Character} character @param {Set<string>} doubt @param {Attempt} attempt */
  isHopeless(character, doubt, { undealt }) {
    const { game, demands } = this;
    if (strays(game, character).length || (demands.heedsExclusions && exclusions(game, character).length)) return true;
    for (const one of character.options) {
      const id = entryOf(one);
      const isCast = !doubt.has(id) && !undealt.some(([, picked]) => picked === id) && !(game.takings[id] && character.granted.has(id));
      const ways = isCast ? wayFor(game, character, one).map((logic) => inLogic(game, logic)) : [];
      const isFixed = isCast && ways.every(({ ids, ordered }) => !ordered.size && !overlap(doubt, ids));
      if (isFixed && !canFollow(game, character, character.options, one)) return true;
    }
    const { broken, unchecked } = tryRules(game, character, demands.rules.filter((rule) => !overlap(doubt, inRule(game, rule))));
    return broken.length + unchecked.length > 0;
  }

  /** @param {Character} character */
  verified(character) {
    const found = breaches(this.game, character).filter(({ sort }) => sort !== "exclusion");
    if (found.some(({ sort }) => sort !== "stuck") || unfounded(this.game, this.draft, character).length) return undefined;
    return found.length ? inSomeOrder(this.game, character, this.spend) : character;
  }

  /** @param {Grant | Offer} gift @param {Attempt} attempt @param {Set<string>} doubt @returns {Generator<Attempt>} */
  *waysToGive(gift, attempt, doubt) {
    if ("id" in gift) return yield { ...attempt, granted: [...new Set([...attempt.granted, gift.id])] };
    const own = attempt.undealt.filter(([giver]) => giver === giverOf(gift)).map(([, id]) => id);
    const fresh = this.demands.mayPickMore ? gift.candidates.filter((id) => doubt.has(id)) : [];
    const candidates = [...new Set([...own.filter((id) => gift.candidates.includes(id)), ...fresh])];
    const mayBeGranted = [...doubt].filter((id) => isGrantable(this.game, id));
    const fewest = picksDue(this.game, gift, [...new Set([...attempt.granted, ...mayBeGranted])]);
    for (let count = picksDue(this.game, gift, attempt.granted); count >= fewest; count--) {
      for (const ids of combinations(candidates, count)) yield ids.reduce((grown, id) => withPick(grown, gift, id), attempt);
    }
  }
}

/** @param {Offer} offer */
const giverOf = (offer) => entryOf(ownerOf(offer.key));

/** @type {(game: Game, id: string) => boolean} */
const isGrantable = (game, id) => Object.values(game.grants).some((grants) => grants.some((grant) => grant.id === id));

/** @type {(attempt: Attempt, offer: Offer, id: string) => Attempt} */
const withPick = (attempt, offer, id) => {
  const at = attempt.undealt.findIndex(([giver, picked]) => giver === giverOf(offer) && picked === id);
  return { ...attempt, dealt: [...attempt.dealt, [offer.key, id]], undealt: attempt.undealt.filter((_, place) => place !== at) };
};

/** @param {string[]} items @param {number} count @returns {Generator<string[]>} */
function* combinations(items, count) {
  if (count <= 0) return yield [];
  for (let at = 0; at + count <= items.length; at++) {
    for (const rest of combinations(items.slice(at + 1), count - 1)) yield [items[at], ...rest];
  }
}
