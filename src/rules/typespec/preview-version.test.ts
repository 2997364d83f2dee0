import { testCases } from "../../../test/support/typespec-tester.ts";
import { previewVersion } from "./preview-version.ts";
import { versioned } from "./sample.ts";

testCases(previewVersion, [
  [
    "a mark left on the preview before",
    versioned('@previewVersion v1: "2025-01-01-preview",\nv2: "2026-01-01-preview"'),
    'v2: "2026-01-01-preview"',
  ],
  ["a preview that a stable version follows", versioned('v1: "2025-01-01-preview", v2: "2026-01-01"')],
]);
