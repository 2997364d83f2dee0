import type { GateResult } from "../contract/gate.ts";
import { gateText } from "../report/gate-text.ts";
import { localSession } from "../stages/local.ts";
import { testLocally } from "../stages/test.ts";
import { progress, useColour } from "./output.ts";

interface Flags {
  base?: string;
  head?: string;
  platform?: string;
  config?: string;
  format: "text" | "json";
}

const exitStatus: Record<GateResult, number> = { PASSED: 0, SKIPPED: 0, FAILED: 1, INCONCLUSIVE: 3 };

export default async function gate({ base, head, platform, config, format }: Flags): Promise<number> {
  const options = platform === undefined ? {} : { platform };
  const { session, git } = await localSession({ cwd: process.cwd(), base, head, configFile: config, options });
  // Whoever asks for the gate is claiming a fix.
  const result = await testLocally(session, git, { fixClaimed: true, progress });
  process.stdout.write(
    format === "json" ? `${JSON.stringify(result, null, 2)}\n` : gateText(result, { colour: useColour() }),
  );
  const statuses = [result, ...(result.deep ? [result.deep] : [])].map((it) => exitStatus[it.result]);
  return statuses.includes(exitStatus.FAILED) ? exitStatus.FAILED : Math.max(...statuses);
}
