import { expect, test } from "vitest";
import { code } from "./phrases.ts";

test("an empty name can be seen", () => {
  expect(code("")).toBe('`""`');
});
