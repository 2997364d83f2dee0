import { spawnSync } from "node:child_process";
import { InputError } from "../contract/errors.ts";

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

/** These overrule the folder that git runs in. Inherited from a hook, they would turn it on the user's repository. */
export const locationVariables = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_COMMON_DIR",
  "GIT_INDEX_FILE",
  "GIT_OBJECT_DIRECTORY",
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_QUARANTINE_PATH",
  "GIT_SHALLOW_FILE",
  "GIT_NAMESPACE",
];

/** The `git` program, at one repository. */
export class Git {
  /**
   * @param download Gets objects that a partial clone lacks. Without it, git fetches them as it sees fit.
   * @param location The `locationVariables` that hold for this repository.
   */
  constructor(
    readonly folder: string,
    readonly download?: (objectIds: readonly string[]) => void,
    private readonly location: Record<string, string> = {},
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
        ...Object.fromEntries(locationVariables.map((name) => [name, this.location[name]])),
        GIT_LITERAL_PATHSPECS: "1",
        GIT_OPTIONAL_LOCKS: "0",
        GIT_TERMINAL_PROMPT: "0",
        ...(this.download && { GIT_NO_LAZY_FETCH: "1" }),
        ...env,
      },
    });
    if ((result.error as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
      throw new InputError("git is not installed, or not on the PATH.");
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
