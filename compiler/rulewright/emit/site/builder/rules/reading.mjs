// The plain reading of a draft, as in proofs/written_characters.py: with what it is granted, and its picks dealt out.

import { unfounded } from "./founded.mjs";
import { grantedTo, offersTo, outright } from "./legality.mjs";
import { entryOf, firstTakings, numberOf, ownerOf, taking, takingsOf, timesTaken } from "./takings.mjs";

/**
 * Returns the character in which these entries are not chosen, each as often as it is named. Those takings come first.
 * @type {(game: Game, draft: Draft, unchosen: string[]) => Character}
 */
export const assemble = (game, draft, unchosen) => {
  const given = timesTaken(unchosen);
  const options = new Set();
  for (const id in game.ratings) {
    const rating = draft.ratings[id] ?? game.ratings[id][0];
    if (game.requires[id]) for (const step of takingsOf(game, id)) if (numberOf(step) <= rating) options.add(step);
  }
  for (const id of new Set([...Object.keys(draft.options), ...given.keys()])) {
    const count = Math.max(draft.options[id] ?? 0, given.get(id) ?? 0);
    for (const one of firstTakings(id, Math.min(count, takingsOf(game, id).length + 1))) options.add(one);
  }
  const granted = new Set([...given].flatMap(([id, count]) => firstTakings(id, count)));
  return { ratings: draft.ratings, options, granted, picks: new Map(), gear: draft.gear };
};

/** Its grants may keep undoing each other, and then it stops where they come round. @type {(game: Game, draft: Draft) => Character} */
export const plainReading = (game, draft) => {
  const picked = draft.picks.map(([, id]) => id);
  const seen = new Set();
  let character = assemble(game, draft, picked);
  for (;;) {
    const granted = grantedTo(game, character);
    const key = [...granted].sort().join();
    if (seen.has(key)) return withoutUnfounded(game, draft, dealt(game, draft, character));
    seen.add(key);
    character = assemble(game, draft, [...granted, ...picked]);
  }
};

/** A circle of grants must not outlast the grant that began it. @type {(game: Game, draft: Draft, character: Character) => Character} */
const withoutUnfounded = (game, draft, character) => {
  const invented = unfounded(game, draft, character).map(entryOf);
  if (!invented.length) return character;
  const unchosen = [...outright(character).filter((id) => !invented.includes(id)), ...draft.picks.map(([, id]) => id)];
  return withoutUnfounded(game, draft, dealt(game, draft, assemble(game, draft, unchosen)));
};

/** Deals each pick to the narrowest of its giver's offers that has room. @type {(game: Game, draft: Draft, character: Character) => Character} */
const dealt = (game, draft, character) => {
  const offers = offersTo(game, character).sort((one, other) => one.candidates.length - other.candidates.length);
  const hands = offers.map((offer) => ({ offer, ids: /** @type {string[]} */ ([]) }));
  const left = timesTaken(character.granted);
  const picks = new Map();
  for (const [giver, id] of [...draft.picks].reverse()) {
    const hand = hands.find(({ offer, ids }) =>
      entryOf(ownerOf(offer.key)) === giver && offer.candidates.includes(id) && ids.length < offer.count && !ids.includes(id));
    hand?.ids.push(id);
    const number = left.get(id) ?? 1;
    picks.set(taking(id, number), hand?.offer.key ?? `${giver}/none`);
    left.set(id, number - 1);
  }
  return { ...character, picks };
};
