import { createContext, Script } from "node:vm";

const millisecondsEach = 250;
const maxTimeouts = 4;

/**
 * Makes regular expressions for ajv that cannot hang: a `pattern` comes from the pull request. One that is invalid
 * here, or runs out of time, matches everything; after a few time-outs, all do.
 */
export function safePatterns() {
  const script = new Script("expression.test(text)");
  let context: object | undefined;
  let timeouts = 0;
  const engine = (pattern: string) => ({
    toString: () => pattern,
    test(text: string): boolean {
      if (timeouts >= maxTimeouts) return true;
      try {
        // Without the `u` flag `\p{L}` means something else; with it, many an escape that people write is an error.
        const expression = new RegExp(pattern, /\\p\{/i.test(pattern) ? "u" : "");
        context ??= createContext({});
        return script.runInContext(Object.assign(context, { expression, text }), { timeout: millisecondsEach });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") timeouts++;
        return true;
      }
    },
  });
  return Object.assign(engine, { code: "safePattern" });
}
