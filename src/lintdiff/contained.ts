import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Document } from "../source/documents.ts";
import type { LintRun } from "./lint.ts";
import type { LintRequest } from "./worker.ts";

/** All of its rules take about 10 s for each megabyte. Processor time, so that a busy machine changes no result. */
const limits = { seconds: 5, secondsPerMegabyte: 30, heapMegabytes: 1024 };

const maxSeconds = 60;

let idle: Worker | undefined;

/** Has the linter load on another core, while this thread does other work. */
export async function startLinter(): Promise<void> {
  idle ??= await started(limits.heapMegabytes);
  idle.unref();
}

/**
 * Runs LintDiff in a thread that can be stopped: it never returns from a cycle of `allOf`, and some of its regular
 * expressions backtrack without end. It reads only `readable`. Undefined if it was stopped at a limit.
 */
export async function lintContained(
  readable: Iterable<Document>,
  files: readonly string[],
  rules: LintRequest["rules"],
  { seconds, secondsPerMegabyte, heapMegabytes } = limits,
): Promise<LintRun | undefined> {
  const texts = new Map(Array.from(readable, ({ file, content }) => [file, content.text]));
  const megabytes = [...texts.values()].reduce((sum, { length }) => sum + length / 1e6, 0);
  const ready = idle;
  idle = undefined;
  const worker = ready ?? (await started(heapMegabytes));

  const [start, overrun] = [process.cpuUsage(), new AbortController()];
  // This timer is also what keeps the process alive.
  const watch = setInterval(() => {
    if (process.cpuUsage(start).user / 1e6 > Math.min(maxSeconds, seconds + secondsPerMegabyte * megabytes))
      overrun.abort();
  }, 100);
  try {
    worker.postMessage({ texts, files, rules } satisfies LintRequest);
    const [run] = await once(worker, "message", { signal: overrun.signal });
    worker.unref();
    idle = worker;
    return run;
  } catch (error) {
    await worker.terminate();
    if (overrun.signal.aborted || (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY")
      return undefined;
    throw error;
  } finally {
    clearInterval(watch);
  }
}

async function started(maxOldGenerationSizeMb: number): Promise<Worker> {
  const { url } = await import("./worker.ts");
  const options = { workerData: url, resourceLimits: { maxOldGenerationSizeMb } };
  // A thread does not inherit the loader that runs the sources in tests and scripts.
  const fromSource = `const url = require("node:worker_threads").workerData;
    require("node:module").register("tsx/esm", url, { data: {} });
    import(url);`;
  return url.endsWith(".ts") ? new Worker(fromSource, { ...options, eval: true }) : new Worker(new URL(url), options);
}
