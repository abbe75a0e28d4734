// The data that the compiler emits (model/bundle/builder.py and cards.py), and what the scripts make of it.

type Sign = "=" | "!=" | "<" | "<=" | ">" | ">=";

type LogicNode =
  | ["number", number]
  | ["has", string]
  | ["granted", string]
  | ["rating", string, number]
  | ["tally", string[]]
  | ["not", number]
  | ["least", number[]]
  | ["most", number[]]
  | ["sum", number, [number, number][]]
  | ["quotient", number, number]
  | ["choice", number, number, number]
  | ["at least", number, number]
  | ["extremum", "least" | "most", [number, number][]]
  | ["unsure"];

type FigureNode =
  | ["known", number[], boolean | string | null]
  | ["amount", number[], string, [string, string] | null, string]
  | ["rating", number[], string]
  | ["holding", number[], "had" | "chosen" | "rated" | "carried", string[]]
  | ["compare", number[], Sign]
  | ["round", number[], "down" | "up" | "nearest"]
  | ["best", number[], "min" | "max"]
  | ["gather", number[], "sum" | "highest" | "lowest" | "distinct"]
  | ["failure", number[], string]
  | ["all" | "any" | "not" | "add" | "minus" | "multiply" | "ratio" | "cases" | "fails", number[]];

interface Need { logic: number; words: string; binds_picks: boolean }
interface Grant { id: string; condition: number }
interface Offer { key: string; count: number; candidates: string[]; lost: number; condition: number }
interface Meter { applies: number; amount: number; target: number; sign: Sign; words: string; unit: [one: string, several: string] | null; name: string }
interface Rule { id: string; subject: string | null; at_creation: boolean; parts: number[]; message: number[]; meters: Meter[] }

/** What a player is shown of an entry. `summary` and the values of `facts` are HTML that the compiler escaped. */
interface Card {
  name: string;
  kind: string;
  path?: string;
  summary?: string;
  facts?: [string, string][];
  costs?: [string, string][]; // numbers that a rule reads, such as a price
  ties?: [string, string][];
  aliases?: string[];
  reference_name?: string; // where `name` is what it is `called`
  was?: string[];
  clashes?: [string, string][];
  sheet?: string;
  is_tracker?: boolean;
}

interface Kind {
  title: string;
  singular: string;
  role: "rated" | "option" | "plain";
  summary: string;
  groups: { title: string; ids: string[] }[];
  facets: Facet[];
  values: Values[]; // for each id, in the order of the groups
}
interface Step { key: string; title: string; sort: "ratings" | "options" | "picks" | "gear" | "start" | "finish"; kinds: string[]; is_main: boolean }

/** One setting. */
interface Game {
  logic: LogicNode[];
  figures: FigureNode[];
  ratings: Record<string, [number, number]>;
  requires: Record<string, { needs: Need[]; way_in: number }>;
  takings: Record<string, string[]>;
  excludes: Record<string, string[]>;
  grants: Record<string, Grant[]>;
  offers: Record<string, Offer[]>;
  rules: Rule[];
  balances: { id: string; subject: string; value: number }[];
  sheet: { id: string; is_shown: number; value: number }[];
  spellings: Record<string, string>;
  cards: Record<string, Card>;
  kinds: Record<string, Kind>;
  steps: Step[];
}

interface Setting { id: string | null; name: string; summary: string; file: string; query: string; was: string[] }
/** A field that the pack gives to characters. */
interface Exact { text: string; numerator: number; denominator: number }
type FieldType = // as in a bundle
  | { type: "text" | "flag" | "dice" }
  | { type: "number"; min?: number; max?: number }
  | { type: "decimal"; lowest?: Exact; highest?: Exact }
  | { type: "amount"; units: { name: string; worth: Exact }[] }
  | { type: "choice"; choices: string[] }
  | { type: "reference" | "record"; kinds: string[] }
  | { type: "list"; item: FieldType }
  | { type: "map"; key: FieldType; item: FieldType };
interface Known { id: string; name: string; reference_name?: string; aliases?: string[]; was?: string[] }
interface Detail {
  key: string;
  label: string;
  sort: "text" | "number" | "as typed";
  choices: [stored: string, shown: string][];
  other_names: Record<string, string[]>; // by what is stored
  form: string; // how to type it
  type: FieldType;
  is_required: boolean;
}
interface ReadyMade { id: string; summary: string; draft: unknown }
interface Contents {
  pack: string;
  title: string;
  settings: Setting[];
  fields: Detail[];
  records: Record<string, (FieldType & { label: string; required: boolean })[]>; // those that the fields can hold
  entries: Record<string, Known[]>; // those that the fields can name, by kind
  ready_made: ReadyMade[];
}

/** A character as its player gives it. This is what is stored: see docs/builder.md before changing it. */
interface Draft {
  version: 1;
  name: string;
  notes: string;
  setting: string | null;
  experienced: boolean;
  ratings: Record<string, number>;
  options: Record<string, number>;
  picks: [string, string][];
  gear: Record<string, number>;
  details: Record<string, string>;
  marks: Record<string, number[] | number>; // for each tracker, the boxes that are ticked or the number that is written in
}

/** A draft with all that it is granted. The sets hold takings and steps, and `picks` has each one's offer. */
interface Character {
  ratings: Record<string, number>;
  options: Set<string>;
  granted: Set<string>;
  picks: Map<string, string>;
  gear: Record<string, number>;
}

type Breach =
  | { sort: "absent" | "too often" | "out of range" | "loose grant"; id: string }
  | { sort: "exclusion"; id: string; other: string }
  | { sort: "wrong picks"; key: string }
  | { sort: "stuck"; takings: string[] };

interface Verdict {
  character: Character;
  breaches: Breach[];
  broken: Rule[];
  unchecked: { rule: Rule; reason: string }[];
  standing: "legal" | "illegal" | "undecided";
}

interface Ratio { top: bigint; bottom: bigint }
interface Unit { name: string; worth: Ratio }
interface Amount extends Ratio { unit?: Unit; text?: string }
type Value = Amount | boolean | string | null;

/** What every screen of the walk is given. */
interface Desk {
  game: Game;
  contents: Contents;
  setting: Setting;
  draft: Draft;
  verdict: Verdict;
  figure: (figure: number) => Value;
  todo: Task[];
  change: (draft: Draft, said: string, run?: string) => void;
  go: (step: string, narrowing?: Narrowing) => void;
  tell: (message: string) => void;
}

/** A line of the to-do list. Only a "fault" makes the character illegal. */
interface Task {
  sort: "fault" | "unchecked" | "advice";
  title: string;
  text: string;
  about: string[]; // the entries that it marks
  rule?: Rule;
  places: { step: Step; narrowing?: Narrowing }[];
  removal?: Draft; // without what is at fault
}

/** The rules that a change would break, and the figures after it. */
interface Prospect { rules: Rule[]; figure: Desk["figure"] }

/** The entries that a list is narrowed to, and why. */
interface Narrowing { title: string; ids: Set<string> }

interface Window {
  rulewrightBuilder: { contents: Contents; games: Record<string, Game> };
}
