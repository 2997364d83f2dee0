import { asJson } from "../../../test/support/rule-tester.ts";
import { testCases } from "../../../test/support/typespec-tester.ts";
import { nameOf } from "../../source/paths.ts";
import { datedLater } from "./dated-later.ts";
import { specIn, specOf } from "./sample.ts";

const version = (folder: string, name?: string) => ({ [specIn(folder, name)]: asJson(specOf(nameOf(folder))) });

testCases(
  datedLater,
  [
    ["a stable version with its preview's date", version("stable/2026-06-01"), '"version": "2026-06-01"'],
    ["an earlier preview", version("preview/2026-03-01-preview"), '"version": "2026-03-01-preview"'],
    ["a stable version cut before an open preview", version("stable/2026-03-01")],
    ["a later version", version("preview/2026-07-01-preview")],
    ["another service in the same folder", version("stable/2025-01-01", "disks.json")],
  ],
  { ...version("stable/2026-01-01"), ...version("preview/2026-06-01-preview") },
);
