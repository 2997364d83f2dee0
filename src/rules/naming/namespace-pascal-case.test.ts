import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { namespacePascalCase as rule } from "./namespace-pascal-case.ts";

test("one namespace is one finding, and a parameter is no namespace", async () => {
  const paths = ["/providers/Contoso.widgets/a", "/providers/Contoso.widgets/b", "/providers/{namespace}/c"];
  expect(await linesFound(rule, ...paths.map((path) => ({ at: ["paths", path], value: {} })))).toEqual([
    '"/providers/Contoso.widgets/a": {},',
  ]);
});
