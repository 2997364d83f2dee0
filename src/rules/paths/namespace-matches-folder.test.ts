import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { namespaceMatchesFolder as rule } from "./namespace-matches-folder.ts";

const getAt = (path: string) => ({ at: ["paths", path, "get"], value: {} });

test("one wrong namespace is one finding", async () => {
  expect(await linesFound(rule, getAt("/providers/Contoso.Widget/a"), getAt("/providers/Contoso.Widget/b"))).toEqual([
    '"/providers/Contoso.Widget/a": {',
  ]);
});

test("an extension may hang on another provider's resource", async () => {
  expect(
    await linesFound(rule, getAt("/providers/Other.Things/things/{name}/providers/contoso.widgets/notes")),
  ).toEqual([]);
});
