import { createContext, Script } from "node:vm";

const millisecondsEach = 250;
/** Only slow matches count towards this, so that many quick ones never use it up. */
const slowMillisecondsInAll = 1000;
const slowMilliseconds = 20;

/**
 * Makes regular expressions for ajv that cannot hang: a `pattern` comes from the pull request. One that is invalid
 * here, or runs out of time, matches everything; after a second of slow matches, all do.
 */
export function safePatterns() {
  const script = new Script("expression.test(text)");
  let context: object | undefined;
  let spent = 0;
  const engine = (pattern: string) => ({
    toString: () => pattern,
    test(text: string): boolean {
      if (spent >= slowMillisecondsInAll) return true;
      const start = process.cpuUsage();
      try {
        // Without the `u` flag `\p{L}` means something else; with it, many an escape that people write is an error.
        const expression = new RegExp(pattern, /\\p\{/i.test(pattern) ? "u" : "");
        context ??= createContext({});
        return script.runInContext(Object.assign(context, { expression, text }), { timeout: millisecondsEach });
      } catch {
        return true;
      } finally {
        const taken = process.cpuUsage(start).user / 1000;
        if (taken > slowMilliseconds) spent += taken;
      }
    },
  });
  return Object.assign(engine, { code: "safePattern" });
}
