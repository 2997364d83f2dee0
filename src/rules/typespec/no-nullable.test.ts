import { testCases } from "../../../test/support/typespec-tester.ts";
import { noNullable } from "./no-nullable.ts";

testCases(
  noNullable,
  [
    ["only the new one", "model A {\nold: string | null;\nb: int32 | null;\n}", "b: int32 | null;"],
    ["the text `null`", 'model A {\nb: "null" | "some";\n}'],
  ],
  "model A {\nold: string | null;\n}",
);
