import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { noFlatten } from "./no-flatten.ts";
import { sampleProject } from "./sample.ts";

const augment = "@@Legacy.flattenProperty(A.b);";

testCases(noFlatten, [
  ["an augment", `model A { b: B }\n${augment}`, augment],
  [
    "what a conversion keeps",
    {
      ...projectWith('import "./back-compatible.tsp";\nmodel A { b: B }'),
      [`${sampleProject}/back-compatible.tsp`]: augment,
    },
  ],
]);
