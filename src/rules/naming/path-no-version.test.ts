import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { pathNoVersion as rule } from "./path-no-version.ts";

test("only a whole segment is a version", async () => {
  const edits = ["/v1.0/a", "/ipv6/v2Keys"].map((path) => ({ at: ["paths", path], value: {} }));
  expect(await linesFound(rule, ...edits)).toEqual(['"/v1.0/a": {},']);
});
