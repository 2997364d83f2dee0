import type { Documents } from "../source/documents.ts";
import type { Engine, LintMessage } from "./engine.ts";

export interface LintRun {
  messages: LintMessage[];
  /** The rules that ran to their end. Only their silence proves anything. */
  finished: string[];
  /** The rules that threw, as some do on a `$ref` that leads nowhere. */
  failed: { rule: string; reason: string }[];
}

/**
 * Runs Microsoft's LintDiff rules for ARM on `files`: all of them, or those named in `only`, in any letter case.
 * It reads nothing but `documents`. The linter is loaded by the first call.
 */
export async function lintDiff(
  documents: Documents,
  files: readonly string[],
  only?: readonly string[],
): Promise<LintRun> {
  const { engines } = await import("./engines.ts");
  const wanted = only && new Set(only.map((name) => name.toLowerCase()));
  const run: LintRun = { messages: [], finished: [], failed: [] };

  // A rule that throws stops its whole engine, so it is hunted down by halves.
  const attempt = async (engine: Engine, rules: readonly string[]): Promise<void> => {
    if (rules.length === 0) return;
    try {
      run.messages = run.messages.concat(await engine.run(documents, files, rules));
      run.finished.push(...rules);
    } catch (error) {
      const half = rules.length >> 1;
      if (half === 0) run.failed.push(...rules.map((rule) => ({ rule, reason: String(error) })));
      else for (const part of [rules.slice(0, half), rules.slice(half)]) await attempt(engine, part);
    }
  };
  for (const engine of engines) {
    await attempt(
      engine,
      [...engine.severities.keys()].filter((name) => wanted?.has(name.toLowerCase()) ?? true),
    );
  }
  return run;
}

/** Each rule's severity, by name. This loads the linter. */
export async function lintDiffSeverities(): Promise<Map<string, LintMessage["severity"]>> {
  const { engines } = await import("./engines.ts");
  return new Map(engines.flatMap(({ severities }) => [...severities]));
}
