// The to-do list: a verdict in words, as proofs/judging.py gives it, with where to go to put each thing right.

import { without, withoutPick } from "../keeping/draft.mjs";
import { strayDetails } from "../keeping/details.mjs";
import { nameFromId, nameOf } from "../keeping/names.mjs";
import { offerWith, offersTo, outright, pickedFrom, picksDue } from "../rules/legality.mjs";
import { inFigure, inRule } from "../rules/mentions.mjs";
import { entryOf, numberOf, ownerOf, takingsOf } from "../rules/takings.mjs";
import { obstacles } from "../rules/verdict.mjs";
import { faultInDetail, hasLinks } from "./field_types.mjs";
import { readingsOf, ruleTitle, whyUnmet } from "./meters.mjs";
import { listed, sentence, wordsFor } from "./prospects.mjs";

/** @typedef {Pick<Desk, "game" | "contents" | "setting" | "draft" | "verdict" | "figure">} Facts */

const MOST_PLACES = 3;

/** @param {Facts} facts @returns {Task[]} */
export function tasks(facts) {
  const { game, contents, setting, draft, verdict } = facts;
  const found = [...verdict.breaches.flatMap((breach) => breachTasks(facts, breach)), ...verdict.broken.map((rule) => ruleTask(facts, rule))];
  const rank = (/** @type {Task} */ task) => (task.places.length && !task.removal ? game.steps.indexOf(task.places[0].step) : -1);
  found.sort((one, other) => rank(one) - rank(other));
  if (draft.setting !== setting.id) {
    const name = draft.setting ? nameFromId(draft.setting) : "No setting";
    found.unshift(task("fault", name, `This site has no such setting. The character is shown as in “${setting.name}” until you choose one.`));
  }
  for (const field of contents.fields) {
    const text = draft.details[field.key]?.trim() ?? "";
    const fault = faultInDetail(field, text, contents);
    if (fault) found.push(task("fault", field.label, `${fault} It is under Basics.`));
    else if (hasLinks(text)) found.push(task("unchecked", field.label, "Not checked: where its links lead. Save the file, and run rulewright check."));
  }
  for (const [key] of strayDetails(draft, contents.fields)) {
    const removal = { ...draft, details: Object.fromEntries(Object.entries(draft.details).filter(([other]) => other !== key)) };
    found.push(task("advice", key, "Characters no longer have this field. It is kept on the sheet, and saved as a comment.", { removal }));
  }
  if (verdict.standing === "undecided") {
    found.push(task("unchecked", "Undecided", "There are too many ways to order these choices to try them all here. Save the file, and run rulewright check."));
  }
  const unchecked = verdict.unchecked.map(({ rule, reason }) => task("unchecked", ruleTitle(game, rule), `Not checked: ${reason}.`));
  return [...found, ...unchecked, ...clashes(game, verdict.character)];
}

/** @type {(sort: Task["sort"], title: string, text: string, rest?: Partial<Task>) => Task} */
const task = (sort, title, text, rest) => ({ sort, title, text, about: [], places: [], ...rest });

/** @type {(game: Game, ids: Iterable<string>) => Step[]} */
const stepsWith = (game, ids) => {
  const kinds = new Set([...ids].map((id) => game.cards[id]?.kind));
  return game.steps.filter((step) => step.kinds.some((kind) => kinds.has(kind))).slice(0, MOST_PLACES);
};

/** @type {(facts: Facts, breach: Breach) => Task[]} */
const breachTasks = (facts, breach) => {
  const { game, draft, setting } = facts;
  const name = (/** @type {string} */ id) => nameOf(game, id);
  switch (breach.sort) {
    case "absent":
      return [faultIn(facts, breach.id, `This is not in ${setting.id ? setting.name : "the game"}. It is kept until you remove it.`)];
    case "too often": {
      const most = takingsOf(game, breach.id).length;
      return [faultIn(facts, breach.id, `It can be had only ${most === 1 ? "once" : `${most} times`}, counting what is granted and picked.`)];
    }
    case "out of range":
      return [faultIn(facts, breach.id, `It is at ${draft.ratings[breach.id]}, and runs from ${game.ratings[breach.id].join(" to ")}.`)];
    case "loose grant":
      return [faultIn(facts, breach.id, "It is granted only so long as the character lacks it.")];
    case "exclusion": {
      const about = [breach.id, breach.other];
      const places = stepsWith(game, about).map((step) => ({ step }));
      return [task("fault", listed(about.map(name)), "These exclude each other.", { about, places })];
    }
    case "wrong picks":
      return picksTasks(facts, breach.key);
    case "stuck":
      return stuckTasks(facts, breach.takings);
  }
};

/** @type {(facts: Facts, id: string, text: string) => Task} */
const faultIn = ({ game, draft }, id, text) => {
  const isOwn = id in draft.ratings || id in draft.options || id in draft.gear || draft.picks.some(([, picked]) => picked === id);
  const places = stepsWith(game, [id]).map((step) => ({ step }));
  return task("fault", nameOf(game, id), text, { about: [id], places, removal: isOwn ? without(draft, id) : undefined });
};

/** @type {(facts: Facts, key: string) => Task[]} */
const picksTasks = ({ game, draft, verdict: { character } }, key) => {
  const [giver, picked, offer] = [entryOf(ownerOf(key)), pickedFrom(character, key), offerWith(game, key)];
  const isOffered = offer && offersTo(game, character).includes(offer);
  if (!isOffered) {
    const text = `It was picked for ${nameOf(game, giver)}, which does not offer it now.`;
    return picked.map((id) => task("fault", nameOf(game, id), text, { about: [id], removal: withoutPick(game, draft, giver, id) }));
  }
  const lacking = picksDue(game, offer, outright(character)) - picked.length;
  const places = game.steps.filter((step) => step.sort === "picks").map((step) => ({ step }));
  const text = lacking > 0 ? `Pick ${lacking}${picked.length ? " more" : ""}.` : `Put ${-lacking} back.`;
  return [task("fault", `Picks for ${nameOf(game, giver)}`, text, { places })];
};

/** What is stuck only behind another that is stuck is marked too. @type {(facts: Facts, stuck: string[]) => Task[]} */
const stuckTasks = (facts, stuck) => {
  const { game, draft, verdict: { character } } = facts;
  const firsts = stuck.filter((one, at) => stuck.findIndex((other) => entryOf(other) === entryOf(one)) === at);
  const written = firsts.filter((one) => !character.granted.has(one) || character.picks.has(one) || entryOf(one) in draft.options);
  const sound = { ...character, options: new Set([...character.options].filter((one) => !stuck.includes(one))) };
  return (written.length ? written : firsts).map((one) => {
    const id = entryOf(one);
    const { unmet } = obstacles(game, sound, one, character.picks.has(one));
    const which = numberOf(one) === 1 ? "it" : game.ratings[id] ? `at ${numberOf(one)} it` : `to be taken ${numberOf(one)} times it`;
    return faultIn(facts, id, unmet.length ? sentence(`${which} ${wordsFor(unmet)}`) : "It cannot be taken in any order with the rest.");
  });
};

/** Too much is put right where it was spent, and too little among what the rule counts. @type {(facts: Facts, rule: Rule) => Task} */
const ruleTask = ({ game, draft, figure }, rule) => {
  const unmet = readingsOf(rule, figure).filter((reading) => !reading.isMet);
  const counted = unmet.length ? inFigure(game, unmet[0].meter.amount) : inRule(game, rule);
  const held = [...counted].filter((id) => id in draft.options || id in draft.ratings || id in draft.gear);
  const isOver = unmet[0]?.isOver && held.length > 0;
  const title = ruleTitle(game, rule);
  const narrowing = isOver || !unmet.length ? undefined : { title, ids: counted };
  const steps = stepsWith(game, isOver ? held : counted);
  return task("fault", title, sentence(whyUnmet(rule, figure)), { rule, places: steps.map((step) => ({ step, narrowing })) });
};

/** @type {(game: Game, character: Character) => Task[]} */
const clashes = (game, { options }) =>
  [...options].flatMap((id) =>
    (game.cards[id]?.clashes ?? []).filter(([other]) => id < other && options.has(other)).map(([other, when]) => {
      const text = `You may have both, but they may not be combined${when && ` when ${when}`}.`;
      return task("advice", listed([nameOf(game, id), nameOf(game, other)]), text, { about: [id, other] });
    }));
