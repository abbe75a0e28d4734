// A list of choices, with the site's filters. What is out of reach is kept apart, each with its reason.

import { Button, html, typed, useLayoutEffect, useMemo, useRef, useState } from "./view.mjs";

const PAGE = 30;
const WORTH_SEARCHING = 12;

/** @typedef {{id: string, group: string, values: Values}} Row */

/** @type {WeakMap<Card, string>} */
const searchable = new WeakMap();

/** @param {Card} card */
function wordsOf(card) {
  if (!searchable.has(card)) {
    const markup = [card.summary, ...(card.facts ?? []).flat(), ...(card.ties ?? []).flat()].join(" ");
    const text = markup.replace(/<[^>]*>|&#x27;/g, "").replace(/&\w+;/g, " ");
    searchable.set(card, window.rulewright.fold(`${card.name} ${card.reference_name ?? ""} ${card.aliases ?? ""} ${text}`));
  }
  return searchable.get(card) ?? "";
}

/** @param {Kind} kind @returns {Row[]} */
export const rowsOf = (kind) =>
  kind.groups.flatMap(({ title, ids }) => ids.map((id) => ({ id, group: title }))).map((row, at) => ({ ...row, values: kind.values[at] }));

/** @param {{facets: Facet[], query: URLSearchParams, counts: Counts, edit: Edit}} props */
function Filters({ facets, query, counts, edit }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const panel = useMemo(() => window.rulewright.filterPanel(facets, edit), [facets]);
  useLayoutEffect(() => box.current?.replaceChildren(...panel.parts), [panel]);
  useLayoutEffect(() => panel.show(query, counts));
  return html`<div class="filters" ref=${box} />`;
}

/** @param {{rows: Row[], draw: (id: string) => unknown, standings?: Map<string, string>}} props */
function Rows({ rows, draw, standings }) {
  const [most, setMost] = useState(PAGE);
  const groups = Map.groupBy(rows.slice(0, most), (row) => row.group);
  return html`
    ${[...groups].map(([title, own]) => html`<div key=${title}>${title && html`<div class="b-group"><h3>${title}</h3><span>${standings?.get(title)}</span></div>`}
      <ul class="b-choices">${own.map(({ id }) => draw(id))}</ul></div>`)}
    ${rows.length > most && html`<${Button} class="b-more" act=${() => setMost(most + PAGE)}>Show more (${rows.length - most} left)<//>`}`;
}

/**
 * @param {object} props
 * @param {Game} props.game @param {string} props.title @param {Row[]} props.rows @param {Facet[]} props.facets
 * @param {(id: string) => unknown} props.draw @param {(id: string) => boolean} props.isHeld
 * @param {(id: string) => boolean} [props.isBarred] @param {Map<string, string>} [props.standings] What to say beside a group's title.
 */
export function List({ game, title, rows, facets, draw, isHeld, standings, isBarred = () => false }) {
  const site = window.rulewright;
  const [search, setSearch] = useState("");
  const [group, setGroup] = useState("");
  const [query, setQuery] = useState(new URLSearchParams());
  const [hasFilters, setHasFilters] = useState(false);
  const [isMineOnly, setMineOnly] = useState(false);
  const [showsBarred, setShowsBarred] = useState(false);
  /** @type {Edit} */
  const edit = (change) => setQuery((old) => {
    const changed = new URLSearchParams(old);
    change(changed);
    return changed;
  });

  const words = site.fold(search).split(" ").filter(Boolean);
  const groups = [...new Set(rows.map((row) => row.group))];
  const matching = rows.filter((row) =>
    (!groups.includes(group) || !group || row.group === group) && (!isMineOnly || isHeld(row.id)) &&
    words.every((word) => wordsOf(game.cards[row.id]).includes(word) || site.fold(row.group).includes(word)));
  const chosen = site.filtering.chosen(facets, query);
  const { kept, counts } = hasFilters || chosen.length ? site.filtering.apply(facets, query, matching) : { kept: matching, counts: new Map() };
  const isNamed = (/** @type {Row} */ row) => words.length > 0 && words.every((word) => site.fold(game.cards[row.id].name).includes(word));
  const ranked = words.length ? [...kept.filter(isNamed), ...kept.filter((row) => !isNamed(row))].map((row) => ({ ...row, group: "" })) : kept;
  const { barred = [], open = [] } = Object.groupBy(ranked, ({ id }) => (!isHeld(id) && isBarred(id) ? "barred" : "open"));
  const isBarredShown = showsBarred || words.length > 0 || !open.length || rows.length <= WORTH_SEARCHING;
  const isFiltered = search || group || isMineOnly || chosen.length > 0;

  return html`
    ${(rows.length > WORTH_SEARCHING || isFiltered) && html`<div class="tools">
      <input type="search" placeholder="Search ${title}" aria-label="Search ${title}" value=${search} onInput=${(/** @type {Event} */ event) => setSearch(typed(event))} />
      ${groups.length > 1 && html`<select aria-label="Group" value=${group} onChange=${(/** @type {Event} */ event) => setGroup(typed(event))}>
        <option value="">All groups</option>${groups.map((one) => html`<option>${one}</option>`)}
      </select>`}
      ${facets.length > 0 && html`<${Button} aria-expanded=${hasFilters} act=${() => setHasFilters(!hasFilters)}>Filters${chosen.length > 0 && ` (${chosen.length})`}<//>`}
      <label><input type="checkbox" checked=${isMineOnly} onChange=${() => setMineOnly(!isMineOnly)} /> Only mine</label>
      <span class="b-count" role="status">${kept.length || "None"} shown</span>
    </div>`}
    ${hasFilters && html`<${Filters} facets=${facets} query=${query} counts=${counts} edit=${edit} />`}
    <${Rows} rows=${open} draw=${draw} standings=${standings} />
    ${barred.length > 0 && html`<div class="b-barred">
      ${isBarredShown ? html`<h3>Out of reach for now</h3>` : html`<${Button} class="b-more" act=${() => setShowsBarred(true)}>Show ${barred.length} out of reach, and why<//>`}
      ${isBarredShown && html`<${Rows} rows=${barred.map((row) => ({ ...row, group: "" }))} draw=${draw} />`}
    </div>`}`;
}
