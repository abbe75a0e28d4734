// The step for each `N of (…)` that the character is given.

import { whyNot } from "../advice/prospects.mjs";
import { withPick, withoutPick } from "../keeping/draft.mjs";
import { nameOf } from "../keeping/names.mjs";
import { offersTo, outright, pickedFrom, picksDue } from "../rules/legality.mjs";
import { entryOf, numberOf, ownerOf, takingsOf } from "../rules/takings.mjs";
import { Choice, sourceOf } from "./choices.mjs";
import { List } from "./list.mjs";
import { Button, html } from "./view.mjs";

/** @param {{desk: Desk, offer: Offer}} props */
function OfferList({ desk, offer }) {
  const { game, draft, change, verdict: { character } } = desk;
  const owner = ownerOf(offer.key);
  const giver = entryOf(owner);
  const picked = pickedFrom(character, offer.key);
  const due = picksDue(game, offer, outright(character));
  const title = nameOf(game, giver) + (numberOf(owner) > 1 ? ` (${numberOf(owner)})` : "");
  const kinds = [...new Set(offer.candidates.map((id) => game.kinds[game.cards[id].kind].title))];

  /** @param {string} id */
  function barred(id) {
    const free = takingsOf(game, id).find((one) => !character.granted.has(one));
    return free ? whyNot(game, character, free, true) : `You have it already, ${sourceOf(game, character, id)}.`;
  }

  /** @param {string} id */
  function draw(id) {
    const [name, isPicked] = [nameOf(game, id), picked.includes(id)];
    const why = isPicked ? "" : barred(id);
    const isSwap = !isPicked && due === 1 && picked.length === 1;
    const roomy = isSwap ? withoutPick(game, draft, giver, picked[0]) : draft;
    const act = () => (isPicked ? change(withoutPick(game, draft, giver, id), `Put ${name} back.`) : change(withPick(game, roomy, giver, id), `Picked ${name}.`));
    const verb = isPicked ? "Put back" : isSwap ? "Swap" : "Pick";
    return html`<${Choice} key=${id} desk=${desk} id=${id} isHeld=${isPicked} barred=${why}>
      ${!why && html`<${Button} class="b-take" aria-label="${verb} ${name}" can=${isPicked || isSwap || picked.length < due} act=${act}>${verb}<//>`}
    <//>`;
  }

  return html`<div class="b-offer">
    <h3>${kinds.join(" or ")} for ${title} <span class="badge ${picked.length === due ? "" : "mark"}">${picked.length} of ${due}</span></h3>
    <${List} game=${game} title="picks for ${title}" rows=${offer.candidates.map((id) => ({ id, group: "", values: {} }))} facets=${[]}
      draw=${draw} isHeld=${(/** @type {string} */ id) => picked.includes(id)} isBarred=${(/** @type {string} */ id) => offer.candidates.length > 12 && Boolean(barred(id))} />
  </div>`;
}

/** @param {{desk: Desk}} props */
export function PicksStep({ desk }) {
  const offers = offersTo(desk.game, desk.verdict.character);
  return html`
    <p class="b-intro">${offers.length ? "Some of your choices let you pick more. Picks use up no slots." : "Nothing that you have chosen so far lets you pick more."}</p>
    ${offers.map((offer) => html`<${OfferList} key=${offer.key} desk=${desk} offer=${offer} />`)}`;
}
