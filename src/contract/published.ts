import type { TSchema } from "@sinclair/typebox";
import { Config } from "./config.ts";
import { CriticInputs } from "./critic-inputs.ts";
import { Draft } from "./draft.ts";
import { Plan } from "./plan.ts";
import { Review } from "./review.ts";
import { Session } from "./session.ts";
import { State } from "./state.ts";
import { Verdict } from "./verdict.ts";

/** The formats that `npm run generate` writes to `schemas/`, by file name. */
export const published: Record<string, TSchema> = {
  config: Config,
  "critic-inputs": CriticInputs,
  draft: Draft,
  verdict: Verdict,
  plan: Plan,
  review: Review,
  session: Session,
  state: State,
};
