import { expect, test } from "vitest";
import { asJson, reviewFiles } from "../../../test/support/rule-tester.ts";
import { infoVersion } from "./info-version.ts";
import { specIn, specOf } from "./sample.ts";

const arm = { "/providers/Contoso.Widgets/gears": {} };

test.each([
  [specIn("preview/2026-06-01-preview"), "2026-06-01", arm, ["blocking"]],
  [specIn("stable/2026-13-01"), "2026-13-01", arm, ["blocking"]],
  ["widgets.json", "1.0", arm, ["warning"]],
  ["widgets.json", "2026-06-01-preview", arm, []],
  ["widgets/data-plane/Widgets/stable/7.4/widgets.json", "7.4", { "/gears": {} }, []],
  ["api/stable/v2/openapi.json", "1.0", { "/gears": {} }, []],
  [specIn("stable/2026-06-01"), "1.0", {}, []],
])("%s with the version %s", async (file, version, paths, severities) => {
  const { findings } = await reviewFiles({
    after: { [file]: asJson({ ...specOf(version), paths }) },
    rules: [infoVersion],
  });
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});
