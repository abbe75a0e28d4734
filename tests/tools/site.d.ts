// What the site's scripts share, for tsc.

/** One field that a list can be filtered by. emit/site/facets.py describes its parts. */
interface Facet {
  key: string;
  label: string;
  help: string;
  options: [word: string, label: string][];
  names?: [word: string, label: string, mask: string][];
  is_multiple: boolean;
  ends: [string, string] | null;
  units: [name: string, worth: number][];
}
type Values = Record<string, (string | number)[]>;
/** By facet and value, how many items have it and pass the other facets' filters. */
type Counts = Map<string, Map<string | number, number>>;
/** Changes the query. `box` is where the reader is typing, if they are. */
type Edit = (change: (query: URLSearchParams) => void, box?: Element) => void;
type Control = (facet: Facet, edit: Edit) => {
  parts: Element[];
  show(query: URLSearchParams, counts: Map<string | number, number>): void;
};

interface Filtering {
  /** Reads "1 1/2", "2.5 gp" or "1 gp 5 sp". Anything else is NaN. */
  amount(text: string, facet: Facet): number;
  apply<Item extends { values: Values }>(facets: Facet[], query: URLSearchParams, items: Item[]): { kept: Item[]; counts: Counts };
  /** The parts of a query that are filters, each in words. */
  chosen(facets: Facet[], query: URLSearchParams): { name: string; value: string; words: string }[];
  /** Takes a value from unasked to asked for, to ruled out, and back. */
  cycle(query: URLSearchParams, key: string, value: string): void;
}

/** The dice of a roll table, and the totals that reach each of its rows. emit/grids.py describes its parts. */
interface Pool {
  faces: number[];
  count: number;
  spans: [low: number | null, high: number | null][][];
}

type IndexRecord = [
  path: string, name: string, kind: string, aliases: string, summary: string, words: string, mask: string, family: string,
  absences: Record<number, string>, // by the number of a reason, the views where it holds
  ...readings: [mask: string, name: string, summary: string][], // in the views where these differ
];

interface Site {
  views: { each: { query: string; setting: string; tl: string }[]; opening: number; masks: Record<string, string> };
  index: { records: IndexRecord[]; reasons: string[] };
  root: string;
  fold(text: string): string;
  make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, properties?: Partial<HTMLElementTagNameMap[Tag]>, ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  /** Whether the chosen view is in a mask, which is written in hexadecimal. */
  shows(mask: string | undefined): boolean;
  /** Of a path in the site, in the chosen view. */
  address(path: string): string;
  viewTitle(): string;
  asked(): URLSearchParams;
  /** A small step replaces the last one in the browser's history. */
  go(asked: URLSearchParams, isSmallStep?: boolean): void;
  /** Whether a link leads to an entry's page. */
  isEntry(link: HTMLAnchorElement): boolean;
  /** What that page says of its entry; empty if it does not answer. */
  peek(link: HTMLAnchorElement): Promise<HTMLElement>;
  filtering: Filtering;
  filterPanel(facets: Facet[], edit: Edit): { parts: Element[]; show(query: URLSearchParams, counts: Counts): void };
}

interface Window {
  rulewright: Site;
}

declare class MiniSearch {
  constructor(options: object);
  addAllAsync(documents: object[], options: object): Promise<void>;
  search(query: object, options: object): { id: number; match: Record<string, string[]> }[];
}
