import { diffSession, runDiff } from "../stages/diff.ts";
import type { ReviewFlags } from "./flags.ts";
import { deliver } from "./output.ts";

export default async function diff(before: string, after: string, flags: ReviewFlags): Promise<number> {
  const session = await diffSession({ cwd: process.cwd(), before, after, configFile: flags.config });
  return deliver(session, await runDiff(session), flags);
}
