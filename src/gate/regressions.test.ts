import { expect, test } from "vitest";
import { findRegressions, type History } from "./regressions.ts";

const guard = "if (user == null) return;";

async function resultOf(removed: string[], added: string[], fixAdded: string[] | undefined) {
  const history: History = {
    changesTo: async () => new Map([["a.cs", [{ id: "#1", title: "Guard", body: "", labels: ["bug"], path: "a.cs" }]]]),
    filesOf: async () => [{ file: "a.cs", added: fixAdded }],
  };
  return (await findRegressions([{ file: "a.cs", removed, added }], history, {})).result;
}

test("a removed line matches whatever its spacing", async () => {
  expect(await resultOf([`\t${guard.replace(" ", "  ")}\r`], [], [guard])).toBe("REVERT");
});

test("a line that is only spaced anew is not removed", async () => {
  expect(await resultOf([guard], ["  if(user==null) return;"], [guard])).toBe("CLEAN");
});

test("lines that any code has are no evidence", async () => {
  const common = ["}", "});", "return;", "} else {", "using System.Linq;", "// The user may be gone."];
  expect(await resultOf([...common, "var total = 0;"], [], common)).toBe("OVERLAP");
});

test("a fix whose diff cannot be had is an overlap", async () => {
  expect(await resultOf([guard], [], undefined)).toBe("OVERLAP");
});
