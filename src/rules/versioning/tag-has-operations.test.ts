import { asJson, sampleWith } from "../../../test/support/rule-tester.ts";
import { testCases } from "../../../test/support/typespec-tester.ts";
import { sampleReadme } from "../sample.ts";
import { readmeWith, specIn, specOf } from "./sample.ts";
import { tagHasOperations } from "./tag-has-operations.ts";

const gears = asJson({ ...specOf("2026-01-01"), paths: { "/providers/Contoso.Widgets/gears": {} } });
const tagOf = (...files: string[]) => ({
  ...sampleWith(),
  [specIn("stable/2026-01-01", "gears.json")]: gears,
  [specIn("stable/2027-01-01", "gears.json")]: gears,
  [sampleReadme]: readmeWith({ main: files.map((file) => `stable/${file}`) }),
});

testCases(tagHasOperations, [
  ["a tag that leaves it out", tagOf("2026-01-01/gears.json"), "```yaml $(tag) == 'main'"],
  ["a tag that takes it from another version", tagOf("2027-01-01/gears.json", "2026-01-01/widgets.json")],
  ["a tag with a file that is absent", tagOf("2026-01-01/gears.json", "2026-01-01/operations.json")],
  ["a version without one, which another rule reports", tagOf("2027-01-01/gears.json")],
]);
