// The engine's interface. `morale vectors --types` generates protocol.d.ts from the catalogue.
import type * as Protocol from "./protocol.js";

export * from "./protocol.js";

/** The members of the union T that R is assignable to. */
type Matching<T, R> = T extends unknown ? (R extends T ? T : never) : never;
type KeyOf<T> = T extends unknown ? keyof T : never;
type MemberOf<T, K> = T extends unknown ? T[K & keyof T] : never;

/** The keys of R, at any depth, that T lacks. TypeScript does not check a type argument for excess keys. */
type UnknownKeys<R, T> =
  unknown extends T ? never
  : object extends T ? never
  : R extends readonly (infer Element)[] ? UnknownKeys<Element, Extract<T, readonly unknown[]>[number]>
  : R extends object ? UnknownMembers<R, Matching<T, R>>
  : never;
type UnknownMembers<R, T> = { [K in keyof R]-?: K extends KeyOf<T> ? UnknownKeys<R[K], MemberOf<T, K>> : K }[keyof R];

/** The inputs of `fight` under one of the systems S. */
type SystemInputs<S> = Extract<Protocol.FightAxes, { system: S }>;
/** Those of the systems S that refuse the inputs I. */
type RefusingSystems<I, S> = S extends unknown ? (Omit<I, "system"> & { system: S } extends SystemInputs<S> ? never : S) : never;
/** With a list of systems, each must accept the inputs, and each input must belong to one. */
type SystemErrors<R> =
  R extends { inputs: infer I extends { system: readonly unknown[] } }
    ? RefusingSystems<I, I["system"][number]> | Exclude<keyof I, KeyOf<SystemInputs<I["system"][number]>>>
    : never;

/**
 * No further argument if R is valid, or else one that names the errors. An intersection with the request's own
 * parameter would make the compiler multiply two large unions.
 */
type Check<R> = [Protocol.Request] extends [R] ? [] : ErrorArguments<UnknownKeys<R, Protocol.Request> | SystemErrors<R>>;
type ErrorArguments<Errors> = [Errors] extends [never] ? [] : [unknownKeyOrUnsatisfiedSystem: Errors];

type RuleOf<R> = R extends { rule: infer Name extends Protocol.RuleName } ? Name : "dice";
type Axis = readonly (string | number | boolean)[] | Protocol.IntegerRange;
type Rows<Row> = { id?: unknown; warning?: string; table: readonly Row[] };
type ConvertRow<R> =
  R extends { histogram: true } ? Extract<Protocol.ConvertOutput, { share: string }>
  : "histogram" extends keyof R ? Protocol.ConvertOutput
  : Extract<Protocol.ConvertOutput, { name: string }>;
type OddsReply<R, Cell> =
  R extends { inputs?: infer I }
    ? [Extract<NonNullable<I>[keyof NonNullable<I>], Axis>] extends [never] ? Cell : Cell | Rows<Cell>
    : Cell;
type GameOf<System, Game = Protocol.Game> = Game extends { system: infer Systems } ? (System extends Systems ? Game : never) : never;

type JsonReply<R> =
  R extends { verb: "roll" } ? Extract<Protocol.Roll, { rule: RuleOf<R> }>
  : R extends { verb: "odds" } ? OddsReply<R, Extract<Protocol.Odds, { rule: RuleOf<R> }>>
  : R extends { verb: "sim"; rule: "battle" } ? Protocol.BattleSim
  : R extends { verb: "sim" } ? OddsReply<R, Extract<Protocol.Sim, { rule: RuleOf<R> }>>
  : R extends { verb: "compare" } ? Protocol.CompareOutput | Rows<Protocol.CompareOutput>
  : R extends { verb: "fit" } ? Rows<Protocol.FitOutput>
  : R extends { verb: "convert" } ? Rows<ConvertRow<R>>
  : R extends { verb: "seal" } ? Protocol.SealOutput
  : R extends { verb: "verify" } ? Protocol.VerifyOutput
  : R extends { verb: "rules"; clause: string } | { verb: "rules"; rule: Protocol.ClauseName } ? Protocol.ClauseText
  : R extends { verb: "rules"; rule: string } ? Protocol.RuleText
  : R extends { verb: "rules" } ? ("rule" | "clause") & keyof R extends never ? Protocol.Catalogue : Protocol.RulesOutput
  : R extends { verb: "play"; system: infer System extends string } ? GameOf<System>
  : R extends { verb: "play"; game: string } ? Protocol.Game
  : R extends { verb: "play" } ? Protocol.Kinds
  : R extends { from: string } ? (keyof R & ("odds" | keyof Protocol.BattleloreExchangeView) extends never ? Protocol.Attack
    : R extends { odds: true } ? Protocol.BattleloreExchangeOdds : Protocol.Attack | Protocol.BattleloreExchangeOdds)
  : Protocol.Board;

/** The reply to a request of type R, unless it is refused. */
export type Reply<R> =
  R extends unknown
    ? "format" extends keyof R
      ? ([Exclude<R["format"], "json" | null | undefined>] extends [never] ? never : Protocol.Document)
        | ([Extract<R["format"], "json" | null | undefined>] extends [never] ? never : JsonReply<R>)
      : JsonReply<R>
    : never;

export interface Engine {
  /**
   * Answers synchronously, so run long requests in a worker thread. Bad input is a Refusal, not an exception:
   * test for it with `"error" in reply`. The ranges of numbers are checked only at run time.
   */
  ask<const R extends Protocol.Request>(request: R, ...errors: Check<R>): Reply<R> | Protocol.Refusal;
  /** The same in JSON text, without a newline. Use it for a request that is built from unchecked input. */
  line(request: string): string;
}

export function load(): Promise<Engine>;
