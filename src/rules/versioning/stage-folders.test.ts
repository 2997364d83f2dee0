import { expect, test } from "vitest";
import { asJson, reviewFiles } from "../../../test/support/rule-tester.ts";
import { specIn, specOf } from "./sample.ts";
import { gaFolder, previewFolder, privateFolder } from "./stage-folders.ts";

const rules = [gaFolder, previewFolder, privateFolder];
const spec = asJson(specOf("2026-06-01"));

test.each([
  [specIn("stable/2026-06-01-preview"), ["APIVER-GA-FOLDER"]],
  ["widgets/data-plane/Widgets/preview/7.4/widgets.json", ["APIVER-PREVIEW-FOLDER"]],
  [specIn("stable/2026-06-01-privatepreview"), ["APIVER-PRIVATE-FOLDER"]],
  ["widgets/data-plane/Widgets/preview/7.4-preview.1/widgets.json", []],
  ["api/preview/2026-06-01/widgets.json", []],
  ["widgets.json", []],
])("%s breaks %j", async (file, ids) => {
  expect((await reviewFiles({ after: { [file]: spec }, rules })).findings.map(({ rule }) => rule)).toEqual(ids);
});

test("a folder that is moved to the wrong stage is a new fault", async () => {
  const [before, after] = [{ [specIn("stable/2026-06-01")]: spec }, { [specIn("preview/2026-06-01")]: spec }];
  expect((await reviewFiles({ before, after, rules })).findings).toMatchObject([{ classification: "new" }]);
});
