import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { errorsAreDefault as rule } from "./errors-are-default.ts";

test.each<[string, string, object, string[]]>([
  ["get", "409", {}, ['"409": {},']],
  ["get", "409", { "x-ms-error-response": true }, []],
  ["head", "404", {}, []],
])("%s with %s %j", async (method, status, value, lines) => {
  expect(await linesFound(rule, { at: gear(method, "responses", status), value })).toEqual(lines);
});
