import type { Config } from "../../src/contract/config.ts";
import { Draft } from "../../src/contract/draft.ts";
import { Review } from "../../src/contract/review.ts";
import { validate } from "../../src/contract/validate.ts";
import { folderSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { cart } from "../support/cart.ts";
import { type Files, folderWith } from "../support/files.ts";
import type { Script } from "../support/model-server.ts";
import { type Roles, reviewScript } from "../support/review-script.ts";
import { scriptedModels } from "../support/scripted-models.ts";

interface Setup {
  before?: Files;
  after?: Files;
  config?: Config;
  model?: string;
}

/** The whole pipeline with a scripted model; by default, on the change to the cart. */
export async function reviewWith(roles: Roles | Script, setup: Setup = {}) {
  const { before = { [cart.file]: cart.before }, after = { [cart.file]: cart.after }, config = {}, model } = setup;
  const { server, models } = await scriptedModels(
    typeof roles === "function" ? roles : reviewScript(roles),
    config,
    model,
  );
  const cwd = folderWith(after);
  const session = await folderSession({ cwd, before: folderWith(before), after: cwd, options: {} });
  const { review, draft } = await runReview({ ...session, config }, { models });
  validate(Draft, JSON.parse(JSON.stringify(draft)), "the draft");
  validate(Review, JSON.parse(JSON.stringify(review)), "the review");
  const found = review.findings.map(({ rule, severity, line }) => `${severity} ${rule} ${line}`);
  return { ...review, draft, found, reasons: review.dropped.map(({ reason }) => reason), requests: server.requests };
}
