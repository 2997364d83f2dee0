import { InputError } from "../contract/errors.ts";
import { checkSession } from "../stages/local.ts";
import { runReview } from "../stages/review.ts";
import type { ReviewFlags } from "./flags.ts";
import { modelsFor } from "./models.ts";
import { deliver } from "./output.ts";

export default async function check(paths: string[], flags: ReviewFlags): Promise<number> {
  const options = flags.only ? { only: flags.only } : {};
  const session = await checkSession({ cwd: process.cwd(), paths, configFile: flags.config, options });
  const reviewing = await runReview(session, { models: await modelsFor(flags, session.config) });
  if (reviewing.review.outcome === "not-reviewed") {
    const matching = flags.only ? " that matches --only, whose globs start at the repository's root" : "";
    const included = session.config.specs ? " among the config's `specs`" : "";
    throw new InputError(
      `There is no API spec to check in ${paths.join(", ")}${included}${matching}. A spec has a \`swagger\` or \`openapi\` version and an \`info\`.`,
    );
  }
  return deliver(session, reviewing, flags);
}
