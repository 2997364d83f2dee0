import { spawnSync } from "node:child_process";
import { InputError } from "../contract/errors.ts";

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

/** The `git` program, at one repository. */
export class Git {
  /** @param download Gets objects that a partial clone lacks. Without it, git fetches them as it sees fit. */
  constructor(
    readonly folder: string,
    readonly download?: (objectIds: readonly string[]) => void,
  ) {}

  bytes(args: readonly string[], options: RunOptions = {}): Buffer {
    const { status, stdout, stderr } = this.spawn(args, options);
    if (status !== 0) throw new InputError(`git ${args[0]} failed: ${stderr.toString().trim()}`);
    return stdout;
  }

  text(args: readonly string[], options?: RunOptions): string {
    return this.bytes(args, options).toString();
  }

  /** The trimmed output, or undefined where git says no. */
  ask(args: readonly string[]): string | undefined {
    const { status, stdout } = this.spawn(args, {});
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  commit(ref: string): string | undefined {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }

  private spawn(args: readonly string[], { input, env }: RunOptions) {
    const result = spawnSync("git", args, {
      cwd: this.folder,
      input,
      maxBuffer: Number.POSITIVE_INFINITY,
      env: {
        ...process.env,
        GIT_LITERAL_PATHSPECS: "1",
        GIT_OPTIONAL_LOCKS: "0",
        GIT_TERMINAL_PROMPT: "0",
        ...(this.download && { GIT_NO_LAZY_FETCH: "1" }),
        ...env,
      },
    });
    if (result.status === null) throw new InputError(`git could not be run: ${result.error?.message ?? result.signal}`);
    return result;
  }
}

/** Settings for one call, which are neither stored nor shown on a command line. */
export const configByEnvironment = (settings: Record<string, string>): Record<string, string> =>
  Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(Object.keys(settings).length)],
    ...Object.entries(settings).flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
