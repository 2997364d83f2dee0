import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, providerPath } from "../sample.ts";
import { proxyHasList as rule } from "./proxy-has-list.ts";

const spare = (name: string, schema = "Gear") =>
  ["get", "put"].map((method) => operationAt(`${providerPath}/spares/${name}`, method, model(schema)));

test("a top-level proxy resource without a list is reported at its path", async () => {
  expect(await remarksOf(rule, ...spare("{name}"))).toEqual([expect.stringContaining(`/spares/{name}": {`)]);
});

test("a list, a fixed name or being tracked keeps it silent", async () => {
  const list = operationAt(`${providerPath}/spares`, "get", model("GearList"));
  for (const edits of [[...spare("{name}"), list], spare("default"), spare("{name}", "Widget")])
    expect(await remarksOf(rule, ...edits)).toEqual([]);
});

test("one that is only read needs a list too", async () => {
  expect(await linesFound(rule, ...spare("{name}").slice(0, 1))).toHaveLength(1);
});
