import { testCases } from "../../../test/support/typespec-tester.ts";
import { sampleReadme } from "../sample.ts";
import { defaultTagStable } from "./default-tag-stable.ts";
import { readmeWith } from "./sample.ts";

const files = (folder: string) => [`${folder}/widgets.json`];
const [stable, preview] = [files("stable/2026-01-01"), files("preview/2026-06-01-preview")];

testCases(
  defaultTagStable,
  [
    ["a preview as the default", { [sampleReadme]: readmeWith({ preview, stable }) }, "tag: preview"],
    ["a later stable version", { [sampleReadme]: readmeWith({ next: files("stable/2027-01-01"), stable }) }],
  ],
  { [sampleReadme]: readmeWith({ stable }) },
);

testCases(
  defaultTagStable,
  [["one preview after another", { [sampleReadme]: readmeWith({ next: files("preview/2027-01-01-preview") }) }]],
  {
    [sampleReadme]: readmeWith({ preview }),
  },
);
