// Makes random characters, and prints each as the builder would save it, with what the builder says of it.
// It is given {scripts, count, seed, with_next} on its standard input, where `scripts` are a site's data files.

import { readFileSync } from "node:fs";
import { asDraft, blankDraft, withGear, withOption, withRating, without } from "../../compiler/rulewright/emit/site/builder/keeping/draft.mjs";
import { asRules } from "../../compiler/rulewright/emit/site/builder/keeping/writing.mjs";
import { tasks } from "../../compiler/rulewright/emit/site/builder/advice/tasks.mjs";
import { attempt, figuresOf, shown } from "../../compiler/rulewright/emit/site/builder/rules/figures.mjs";
import { offersTo } from "../../compiler/rulewright/emit/site/builder/rules/legality.mjs";
import { inRule } from "../../compiler/rulewright/emit/site/builder/rules/mentions.mjs";
import { entryOf, ownerOf } from "../../compiler/rulewright/emit/site/builder/rules/takings.mjs";
import { canTakeNext, judge, sheetValues } from "../../compiler/rulewright/emit/site/builder/rules/verdict.mjs";

const asked = JSON.parse(readFileSync(0, "utf8"));
const window = {};
for (const script of asked.scripts) new Function("window", script)(window);
const { contents, games } = window.rulewrightBuilder;

let state = asked.seed + 1;
const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
const oneOf = (items) => items[below(items.length)];
const optionsOf = (game) => Object.keys(game.cards).filter((id) => game.requires[id] && !game.ratings[id]);
const gearOf = (game) => Object.keys(game.cards).filter((id) => game.kinds[game.cards[id].kind]?.role === "plain");
const stock = new Map(Object.values(games).map((game) => [game, [Object.keys(game.ratings), optionsOf(game), gearOf(game)]]));

function altered(game, draft, id) {
  if (!id) return draft;
  if (game.ratings[id]) {
    const [lowest, highest] = game.ratings[id];
    return withRating(draft, id, lowest + below(Math.min(highest - lowest, 5) + 1), lowest);
  }
  if (!game.requires[id]) return withGear(draft, id, oneOf([0, 1, 1, 2, 7]));
  return withOption(draft, id, draft.options[id] && below(2) ? 0 : game.takings[id] || !below(30) ? 1 + below(3) : 1);
}

function withAPick(game, draft) {
  const offer = oneOf(below(8) ? offersTo(game, judge(game, draft).character) : Object.values(game.offers).flat());
  const id = offer && oneOf(below(12) ? offer.candidates : stock.get(game)[1]);
  return id ? { ...draft, picks: [...draft.picks, [entryOf(ownerOf(offer.key)), id]] } : draft;
}

function changed(game, draft) {
  const [ratings, options, gear] = stock.get(game);
  return oneOf([
    () => altered(game, draft, oneOf(ratings)),
    () => altered(game, draft, oneOf(options)),
    () => altered(game, draft, oneOf(options)),
    () => altered(game, draft, oneOf(gear)),
    () => altered(game, draft, oneOf(Object.keys(draft.options))),
    () => withAPick(game, draft),
  ])();
}

/** Random characters are nearly all illegal, so some are nudged for as long as that does no harm. */
function mended(game, start) {
  const faults = (verdict) => verdict.broken.length + verdict.breaches.reduce((sum, one) => sum + (one.takings?.length ?? 1), 0);
  let [draft, verdict] = [start, judge(game, start)];
  for (let tries = 0; tries < 60 && verdict.standing !== "legal"; tries++) {
    const fault = oneOf([...verdict.breaches, ...verdict.broken]);
    let tried = below(3) ? withAPick(game, draft) : { ...draft, picks: draft.picks.filter(() => below(3)) };
    if (fault?.parts) tried = altered(game, draft, oneOf([...inRule(game, fault)]));
    else if (fault && !fault.key) tried = below(2) ? without(draft, fault.id ?? entryOf(oneOf(fault.takings))) : changed(game, draft);
    const found = judge(game, tried);
    if (faults(found) <= faults(verdict)) [draft, verdict] = [tried, found];
  }
  return draft;
}

function spoiled(game, draft) {
  const elsewhere = oneOf([...stock.values()]);
  const [rated, option, thing] = elsewhere.map(oneOf);
  return oneOf([
    () => (option ? withOption(draft, option, 1) : draft),
    () => (option && draft.picks[0] ? { ...draft, picks: [...draft.picks, [draft.picks[0][0], option]] } : draft),
    () => (thing ? withGear(draft, thing, 1) : draft),
    () => (rated ? withRating(draft, rated, oneOf([1, 1, 1, 99]), 0) : draft),
  ])();
}

function randomDraft(setting, game) {
  const readyMade = oneOf(contents.ready_made.filter(({ draft }) => draft.setting === setting.id));
  let draft = { ...(readyMade && below(2) ? asDraft(readyMade.draft) : blankDraft(setting.id)), experienced: !below(3) };
  for (let changes = below(12); changes > 0; changes--) draft = changed(game, draft);
  if (below(3)) draft = mended(game, draft);
  if (!below(4)) draft = changed(game, draft);
  return below(10) ? draft : spoiled(game, draft);
}

let searches = asked.with_next;
for (let number = 0; number < asked.count; number++) {
  const setting = oneOf(contents.settings);
  const game = games[setting.file];
  const draft = { ...randomDraft(setting, game), name: `Wanderer ${number}` };
  const verdict = judge(game, draft);
  const figure = figuresOf(game, verdict.character);
  const values = sheetValues(game, figure).filter(({ value }) => !(value instanceof Error));
  const hasNext = verdict.standing !== "legal" || searches-- > 0;
  const answers = hasNext ? stock.get(game)[1].map((id) => [id, canTakeNext(game, draft, verdict, id)]) : [];
  const said = (rule) => attempt(() => rule.message.map((part) => shown(figure(part))).join(""));
  console.log(JSON.stringify({
    text: asRules(game, draft, contents.fields),
    standing: verdict.standing,
    faults: tasks({ game, contents, setting, draft, verdict, figure }).filter(({ sort }) => sort === "fault").length,
    broken: verdict.broken.map((rule) => ({ id: rule.id, subject: rule.subject, message: said(rule) })),
    is_checked: !verdict.unchecked.length && values.length === sheetValues(game, figure).length,
    values: Object.fromEntries(values.map(({ id, value }) => [id, shown(value)])),
    next: hasNext ? answers.filter(([, can]) => can === true).map(([id]) => id) : null,
    undecided: answers.filter(([, can]) => can === "undecided").map(([id]) => id),
  }));
}
