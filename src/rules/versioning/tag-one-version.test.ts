import { expect, test } from "vitest";
import { reviewFiles } from "../../../test/support/rule-tester.ts";
import { testCases } from "../../../test/support/typespec-tester.ts";
import { sampleReadme } from "../sample.ts";
import { readmeWith } from "./sample.ts";
import { tagOneVersion } from "./tag-one-version.ts";

const mixed = ["stable/2026-01-01/a.json", "stable/2025-01-01/b.json"];

testCases(tagOneVersion, [
  [
    "two versions, though the files are absent",
    { [sampleReadme]: readmeWith({ main: mixed }) },
    "```yaml $(tag) == 'main'",
  ],
  ["a profile", { [sampleReadme]: readmeWith({ "profile-hybrid": mixed }) }],
  [
    "two services",
    { [sampleReadme]: readmeWith({ main: ["A/stable/2026-01-01/a.json", "B/stable/2025-01-01/b.json"] }) },
  ],
]);

test("a service whose tags have long been mixed is only warned", async () => {
  const [before, after] = [readmeWith({ old: mixed }), readmeWith({ old: mixed, next: mixed })];
  const review = await reviewFiles({
    before: { [sampleReadme]: before },
    after: { [sampleReadme]: after },
    rules: [tagOneVersion],
  });
  expect(review.findings.filter(({ classification }) => classification === "new")).toMatchObject([
    { severity: "warning" },
  ]);
});
