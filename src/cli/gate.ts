import { gateText } from "../report/gate-text.ts";
import { localSession } from "../stages/local.ts";
import { testLocally } from "../stages/test.ts";
import { progress, useColour } from "./output.ts";
import { statusWith } from "./status.ts";

interface Flags {
  base?: string;
  head?: string;
  platform?: string;
  config?: string;
  format: "text" | "json";
}

export default async function gate({ base, head, platform, config, format }: Flags): Promise<number> {
  const options = platform === undefined ? {} : { platform };
  const { session, git } = await localSession({ cwd: process.cwd(), base, head, configFile: config, options });
  // Whoever asks for the gate is claiming a fix.
  const result = await testLocally(session, git, { fixClaimed: true, progress });
  process.stdout.write(
    format === "json" ? `${JSON.stringify(result, null, 2)}\n` : gateText(result, { colour: useColour() }),
  );
  return statusWith(result);
}
