import type { Static, TSchema } from "@sinclair/typebox";
import type { Budget } from "./budget.ts";

/** Something that a model may look up. It only reads. */
export interface Tool {
  name: string;
  description: string;
  input: TSchema;
  /** Called only with what fits `input`. */
  run(input: never): string;
}

export interface Question<T extends TSchema> {
  /** A word for the kind of question, such as `findings`. */
  name: string;
  /** Our own words only. */
  instructions: string;
  /** What the question is about. Wrap other people's text with `asData`. */
  material: string;
  /** What the answer must fit. Providers take only closed objects whose keys are all required: use null for "none". */
  schema: T;
  /** A stricter schema to ask for, when the caller checks the answer's items one by one. */
  requested?: TSchema;
  tools?: readonly Tool[];
  maxAnswerTokens?: number;
  /** Tokens of the budget that this question may not touch. */
  leave?: number;
}

export interface Model {
  /** `PROVIDER:NAME`. */
  readonly name: string;
  readonly budget: Budget;
  /** Each question starts a fresh context. Rejects only with a `ModelError`. */
  ask<T extends TSchema>(question: Question<T>): Promise<Static<T>>;
}

/** Its message is a sentence that may be shown: it holds nothing of the answer, the key or the endpoint. */
export class ModelError extends Error {
  constructor(
    readonly kind: "budget" | "refused" | "unavailable" | "malformed" | "leak",
    message: string,
  ) {
    super(message);
  }
}
