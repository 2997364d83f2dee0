import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { InputError } from "../../src/contract/errors.ts";
import { scratchFolder } from "../../src/source/scratch.ts";

export interface Command {
  cwd: string;
  argv: readonly string[];
  env?: Record<string, string>;
  /** The exit statuses of a run that did all its work. By default only 0. */
  statuses?: readonly number[];
}

export interface Figures {
  seconds: number;
  megabytes: number;
}

export interface Run extends Figures {
  stdout: string;
}

// The extra certificates add 0.09 s to every start of Node.
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...inherited } = process.env;
const environment = { ...inherited, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };

interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
  error?: Error | undefined;
}

/** Starts the clock. Gives the arguments of GNU time, and what reads the figures once it has ended. */
function timing({ cwd, argv, env, statuses = [0] }: Command) {
  const scratch = scratchFolder();
  const report = join(scratch.path, "kilobytes");
  const start = performance.now();
  function end({ status, stdout, stderr, error }: Ending): Run {
    const seconds = (performance.now() - start) / 1000;
    if (error)
      throw new InputError(`The benchmark needs GNU time on PATH (Debian's package \`time\`): ${error.message}`);
    // A crash of Node also exits with 1, and is quick.
    if (!statuses.includes(status ?? -1) || (status !== 0 && !stdout))
      throw new Error(`${argv.slice(0, 4).join(" ")} exited with ${status}: ${(stderr || stdout).slice(-1000)}`);
    const megabytes = Number(readFileSync(report, "utf8")) / 1024;
    scratch.remove();
    return { seconds, megabytes, stdout };
  }
  const options = {
    cwd,
    env: { ...environment, ...env },
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  } as const;
  return { args: ["--quiet", "-f", "%M", "-o", report, ...argv], options, end };
}

/** One whole process: its wall time, and the peak memory of it or of its largest child. */
export function run(command: Command): Run {
  const { args, options, end } = timing(command);
  return end(spawnSync("time", args, options));
}

/** The same, for a process that calls a server of this thread. */
export async function runAwaited(command: Command): Promise<Run> {
  const { args, options, end } = timing(command);
  const child = spawn("time", args, options);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return end({ status, stdout, stderr });
}

/** Processes that follow one another, as one run. */
export const inSequence = (runs: readonly Run[]): Run => ({
  seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
  megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  stdout: runs.at(-1)?.stdout ?? "",
});

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [low = Number.NaN, high = Number.NaN] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return (low + high) / 2;
}

export const mediansOf = (runs: readonly Figures[]): Figures => ({
  seconds: median(runs.map(({ seconds }) => seconds)),
  megabytes: median(runs.map(({ megabytes }) => megabytes)),
});

export interface Contender {
  run(): Run;
  /** Says what a run did, such as how much it found, and throws if that is not the work that was meant. */
  verify(run: Run): string;
  /** For one that takes too long to repeat. */
  maxRepeats?: number;
}

export interface Result extends Figures {
  work: string;
}

/** Medians of runs that take turns, so that a busy spell of the machine slows both. */
export function interleave(first: Contender, second: Contender, repeats: number): [Result, Result] {
  const runs = new Map<Contender, Run[]>([first, second].map((contender) => [contender, []]));
  for (let round = 0; round < repeats; round++)
    for (const [contender, own] of runs) if (round < (contender.maxRepeats ?? repeats)) own.push(contender.run());
  const resultOf = (contender: Contender): Result => {
    const own = runs.get(contender) ?? [];
    return { ...mediansOf(own), work: own.slice(-1).map(contender.verify).join() };
  };
  return [resultOf(first), resultOf(second)];
}
