// The pages build their forms from the catalogue and send what the user typed, so these types name no rule or input.
import type { Catalogue, Clause, Kind, Rule, Step } from "../../../build/web/node/protocol.js";

export type { Field, GameEvent, Input, Kind, Rule, Step } from "../../../build/web/node/protocol.js";

export type Value = string | number | boolean;
/** A probability in lowest terms: "5/18", or "1". */
export type Fraction = string;
export type Row = Record<string, Value>;
/** In odds, a list or a range ("2..12") makes a table. */
export type Inputs = Record<string, Value | Value[] | Row[]>;

/** Bad input is a reply, not an exception. */
export interface Refusal {
  error: {
    code: string;
    input?: string;
    message: string;
    /** In a game, the throw that needs more faces, and the steps that led to it. */
    due?: { throw: string; count: number; sides: number; faces?: number[] };
    steps?: Step[];
  };
}

/** Give at most one. With none, the seed is fresh. */
export interface Dice { rolled?: Value[]; totals?: Value[]; seed?: number | string }
export interface RollRequest extends Dice { verb: "roll"; rule: string; inputs?: Inputs }
export interface Roll {
  rule: string;
  inputs: Inputs;
  seed?: number | string;
  rolled?: number[];
  totals?: number[];
  outcome: Row;
  steps: Step[];
}

export interface View {
  by?: string | string[];
  /** Such as "result=breaks" or "total=8..12". */
  where?: string | string[];
  mean?: boolean | string;
  cumulative?: string;
}
export interface OddsRequest extends View { verb: "odds"; rule: string; inputs?: Inputs }
export interface Chance { outcome: Row; p: Fraction; "at-least"?: Fraction; "at-most"?: Fraction }
/** Has `odds`; or `p` if asked `where`; or `mean` if asked that. */
export interface Odds { rule: string; inputs: Inputs; odds?: Chance[]; p?: Fraction | null; mean?: string | null; impossible?: string }

/** Starts from a `system` and a `roster`, or from the text of a `game` file. */
export interface PlayRequest extends Dice {
  verb: "play";
  system?: string;
  roster?: Row[];
  settings?: Row;
  table?: Row[];
  after?: string;
  game?: string;
  events?: (string | { event: string; rolled?: Value[] })[];
  players?: boolean;
  save?: boolean;
  log?: boolean;
}
/** Its other members are the game's lists, such as `groups` or `units`. */
export interface Game {
  system: string;
  events: number;
  seed?: number | string;
  steps?: Step[];
  sealed?: boolean;
  warning?: string;
  log?: { event?: string; steps: Step[]; undone: { event: string; steps: Step[] }[] }[];
  game?: string;
  [list: string]: unknown;
}

export type Request = RollRequest | OddsRequest | PlayRequest | { verb: "rules"; rule?: string; clause?: string };
export interface Formatted {
  format: "json" | "text" | "csv" | "markdown" | "latex" | "svg";
  chart?: boolean;
  fragment?: boolean;
}

/** What answers a request of type R, unless it is refused. */
export type Reply<R> =
  R extends { format: Exclude<Formatted["format"], "json"> } ? { text: string }
  : R extends { verb: "roll" } ? Roll
  : R extends { verb: "odds" } ? Odds | { table: Odds[] }
  : R extends { verb: "rules"; clause: string } ? Clause & { markup: string }
  : R extends { verb: "rules"; rule: string } ? Rule
  : R extends { verb: "rules" } ? Catalogue
  : R extends { verb: "play" } ? (keyof R extends "verb" ? { kinds: Kind[] } : Game)
  : never;
