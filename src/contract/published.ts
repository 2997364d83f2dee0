import type { TSchema } from "@sinclair/typebox";
import { Config } from "./config.ts";
import { Draft } from "./draft.ts";
import { Plan } from "./plan.ts";
import { Review } from "./review.ts";
import { Session } from "./session.ts";
import { State } from "./state.ts";

/** The formats that `npm run generate` writes to `schemas/`, by file name. */
export const published: Record<string, TSchema> = {
  config: Config,
  draft: Draft,
  plan: Plan,
  review: Review,
  session: Session,
  state: State,
};
