import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { patternAllowlist as rule } from "./pattern-allowlist.ts";

test("a negated class counts where it is repeated and consumes text", async () => {
  const patterns = {
    deny: "^[^<>]{1,9}$",
    look: "^(?![^a]+$)[a-z]+$",
    last: "^[a-z.]*[^.]$",
    escaped: String.raw`^\[^a\]+$`,
    caret: "^[a^]+$",
  };
  const edits = Object.entries(patterns).map(([name, pattern]) => ({
    at: property("WidgetProperties", name),
    value: { pattern },
  }));
  expect(await linesFound(rule, ...edits)).toEqual(['"pattern": "^[^<>]{1,9}$"']);
});
