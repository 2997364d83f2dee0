import { testCases } from "../../../test/support/typespec-tester.ts";
import { versioned } from "./sample.ts";
import { versionDated } from "./version-dated.ts";

testCases(versionDated, [
  ["a day that does not exist", versioned('v1: "2026-02-30"'), 'v1: "2026-02-30"'],
  ["the wrong order", versioned('v2: "2026-01-01",\nv1: "2025-01-01-preview"'), 'v1: "2025-01-01-preview"'],
  ["dates in order", versioned('v1: "2025-01-01-preview", v2: "2026-01-01"')],
]);
