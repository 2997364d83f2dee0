import { testCases } from "../../../test/support/typespec-tester.ts";
import { docComment } from "./doc-comment.ts";

testCases(docComment, [
  ["an operation without one", "interface As {\npoke(what: string): void;\n}", "poke(what: string): void;"],
  ["`@doc` and `@@doc`", '@doc("A.") model A { b: string }\n@@doc(A.b, "B.");'],
  ["`@prop`", "/** A.\n * @prop b The b.\n */\nmodel A { b: string }"],
  ["what a template describes", "model A is TrackedResource<P>;\nop get is ArmResourceRead<A>;"],
]);
