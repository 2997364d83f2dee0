import { asJson } from "../../../test/support/rule-tester.ts";
import { testCases } from "../../../test/support/typespec-tester.ts";
import { specIn, specOf } from "./sample.ts";
import { specLayout } from "./spec-layout.ts";

const spec = asJson({ ...specOf("2026-06-01"), paths: { "/providers/Contoso.Widgets/gears": {} } });

testCases(specLayout, [
  ["YAML", { [specIn("stable/2026-06-01", "widgets.yaml")]: spec }, '"info": {'],
  ["a lone file", { "widgets.json": spec }],
  ["shared models", { [specIn("common")]: asJson(specOf("1")) }],
]);
