import type { Config } from "../contract/config.ts";
import { InputError } from "../contract/errors.ts";
import type { Session } from "../contract/session.ts";

/** The platform that was asked for, else the first whose label is there, else the default. Undefined if there are none. */
export function choosePlatform(
  config: Config,
  asked: string | undefined,
  labels: readonly string[],
): string | undefined {
  const platforms = Object.entries(config.platforms ?? {});
  const has = (names: readonly string[], name: string) => names.some((it) => it.toLowerCase() === name.toLowerCase());
  if (asked === undefined) {
    const labelled = platforms.find(([, platform]) => platform.labels?.some((label) => has(labels, label)));
    return (labelled ?? platforms.find(([, platform]) => platform.default) ?? platforms[0])?.[0];
  }
  const [named] = platforms.find(([name, { aliases = [] }]) => has([name, ...aliases], asked)) ?? [];
  if (named !== undefined) return named;
  const known = platforms.map(([name]) => name).join(", ") || "none";
  throw new InputError(`\`${asked}\` is not a platform. The config's \`platforms\` has ${known}.`);
}

/** The `runs-on` for a session whose platform has been chosen. */
export const runnerOf = ({ config, options }: Session) =>
  config.platforms?.[options.platform ?? ""]?.runner ?? "ubuntu-latest";
