import { asJson } from "../../../test/support/rule-tester.ts";
import { testCases } from "../../../test/support/typespec-tester.ts";
import { nameOf } from "../../source/paths.ts";
import { previewAge } from "./preview-age.ts";
import { specIn, specOf } from "./sample.ts";

const versions = (...folders: string[]) =>
  Object.fromEntries(folders.map((folder) => [specIn(folder), asJson(specOf(nameOf(folder)))]));
const preview = "preview/2015-01-01-preview";

testCases(previewAge, [
  ["a year and a day", versions(preview, "stable/2016-01-02"), '"version": "2015-01-01-preview"'],
  ["exactly a year", versions(preview, "stable/2016-01-01")],
  ["an old preview that is the latest version", versions(preview)],
  ["an old stable version", versions("stable/2015-01-01", "stable/2020-01-01")],
]);
