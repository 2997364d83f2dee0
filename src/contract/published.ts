import type { TSchema } from "@sinclair/typebox";
import { Type } from "@sinclair/typebox";
import { Proposals, Trials } from "./candidates.ts";
import { RuleStatement } from "./catalogue.ts";
import { CheckFailures } from "./check-failures.ts";
import { Config } from "./config.ts";
import { CriticInputs } from "./critic-inputs.ts";
import { Draft } from "./draft.ts";
import { Gate, Regressions } from "./gate.ts";
import { Plan } from "./plan.ts";
import { Review } from "./review.ts";
import { Session } from "./session.ts";
import { State } from "./state.ts";
import { Testing } from "./testing.ts";
import { Verdict } from "./verdict.ts";

/** The formats that `npm run generate` writes to `schemas/`, by file name. */
export const published: Record<string, TSchema> = {
  "check-failures": CheckFailures,
  catalogue: Type.Array(RuleStatement),
  config: Config,
  "critic-inputs": CriticInputs,
  draft: Draft,
  gate: Gate,
  verdict: Verdict,
  plan: Plan,
  proposals: Proposals,
  regressions: Regressions,
  review: Review,
  session: Session,
  state: State,
  testing: Testing,
  trials: Trials,
};
