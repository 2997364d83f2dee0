import { InputError } from "../contract/errors.ts";
import type { ReviewOptions, Session } from "../contract/session.ts";
import type { CritiqueOptions } from "../stages/critique.ts";
import { folderSession, localSession, readConfigFile } from "../stages/local.ts";
import { runReview } from "../stages/review.ts";
import type { ReviewFlags } from "./flags.ts";
import { modelsFor } from "./models.ts";
import { deliver, progress } from "./output.ts";

interface Flags extends ReviewFlags {
  base?: string;
  head?: string;
  before?: string;
  after?: string;
  all?: boolean;
  runTests?: boolean;
  platform?: string;
}

export default async function review(pullRequest: string | undefined, flags: Flags): Promise<number> {
  const { session, ...source } = await open(pullRequest, flags);
  const models = await modelsFor(flags, session.config);
  const withTests = flags.runTests ? await (await import("./run-tests.ts")).tester(session, source, models) : undefined;
  progress("Reviewing…");
  const reviewing = await runReview(session, { ...source, models });
  return deliver(session, withTests ? { ...reviewing, review: await withTests(reviewing.review) } : reviewing, flags);
}

async function open(
  pullRequest: string | undefined,
  flags: Flags,
): Promise<{ session: Session } & Pick<CritiqueOptions, "git" | "currentHead">> {
  const { base, head, before, after, only, all, platform } = flags;
  if (platform !== undefined && !flags.runTests) throw new InputError("--platform goes with --run-tests.");
  const options: ReviewOptions = {
    ...(only && { only }),
    ...(all && { all }),
    ...(platform !== undefined && { platform }),
  };
  const request = { cwd: process.cwd(), configFile: flags.config, options };
  if ([pullRequest, base ?? head, before ?? after].filter((form) => form !== undefined).length > 1) {
    throw new InputError("Give one of: a pull request, --base and --head, or --before and --after.");
  }
  if (before !== undefined && after !== undefined)
    return { session: await folderSession({ ...request, before, after }) };
  if ((before ?? after) !== undefined) throw new InputError("--before and --after go together.");
  if (pullRequest === undefined) return localSession({ ...request, base, head });

  const [, host, repository, number] =
    /^(?:https?:\/\/(?:www\.)?([^/]+)\/)?([\w.-]+\/[\w.-]+)(?:#|\/pull\/)(\d+)(?:[/?#].*)?$/.exec(pullRequest) ?? [];
  if (!repository)
    throw new InputError(
      `\`${pullRequest}\` is not OWNER/REPO#N or a pull request's URL. For files, use \`countersign check\`.`,
    );
  progress(`Fetching ${repository}#${number}…`);
  const { openPullRequest } = await import("../stages/pull-request.ts");
  const opened = await openPullRequest({ host, repository, number: Number(number) }, options);
  if (flags.config === undefined) return opened;
  return { ...opened, session: { ...opened.session, config: await readConfigFile(request.cwd, flags.config) } };
}
