import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { bagNesting as rule } from "./bag-nesting.ts";

const nest = (...names: string[]) =>
  names.reduceRight<object>((inner, name) => ({ properties: { [name]: inner } }), { type: "string" });

test("the object that passes the limit is reported, and nothing below it", async () => {
  expect(await flaggedAmong(rule, { a: nest("b", "c", "d", "e", "f"), g: nest("h", "i", "j") })).toEqual(["d"]);
});
