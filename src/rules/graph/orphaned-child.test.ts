import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { sampleWith } from "../../../test/support/rule-tester.ts";
import { findingsIn } from "../../../test/support/schema-tester.ts";
import { providerPath, sampleVersion, widgetPath } from "../sample.ts";
import { orphanedChild as rule } from "./orphaned-child.ts";
import { pathItem } from "./sample-paths.ts";

test("a child of a type that no path declares is reported", async () => {
  expect(await remarksOf(rule, operationAt(`${providerPath}/racks/{rack}/slots/{slot}`, "put"))).toEqual([
    expect.stringContaining("`Contoso.Widgets/racks/slots` is a child of `Contoso.Widgets/racks`"),
  ]);
});

test("a location is no parent to declare", async () => {
  expect(await remarksOf(rule, operationAt(`${providerPath}/locations/{location}/slots/{slot}`, "put"))).toEqual([]);
});

test.each([sampleVersion, sampleVersion.replace("2026-01", "2026-06")])(
  "the parent may be in another file, or in the version that this one adds to: %s",
  async (folder) => {
    const paths = { [`${widgetPath}/slots/{slot}`]: pathItem("put", "Slots_Create") };
    const value = { swagger: "2.0", info: { title: "Slots", version: "1" }, paths };
    expect(await findingsIn(rule, sampleWith({ file: `${folder}/slots.json`, value }))).toEqual([]);
  },
);
