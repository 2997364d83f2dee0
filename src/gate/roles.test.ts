import { expect, test } from "vitest";
import { roleOf } from "./roles.ts";

test.each([
  "src/fixtures/a.json",
  "src/testHelpers.js",
  "src/db.test-utils.ts",
  "src/a.test.js.snapshot",
  "src/__image_snapshots__/a.png",
  "src/user.fixture.ts",
  "pkg/test_data/a.csv",
  "internal/testutils/a.go",
  "store/mock_store.go",
  "spec/support/a.rb",
  ".mocharc.yml",
])("%s stays when the fix is taken out", (file) => {
  expect(roleOf(file, [])).toBe("support");
});

test.each(["src/latestUtils.js", "snapshots/store.go", "spec/openapi.yaml", "src/user.verified.ts", "package.json"])(
  "%s is part of the fix",
  (file) => {
    expect(roleOf(file, [])).toBe("fix");
  },
);
