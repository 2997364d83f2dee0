import { testCases } from "../../../test/support/typespec-tester.ts";
import { trackedWritable } from "./tracked-writable.ts";

const bag = "\nmodel P { @visibility(Lifecycle.Read) state: string }";

testCases(trackedWritable, [
  ["only read-only properties", `model A is TrackedResource<P>;${bag}`, "model A is TrackedResource<P>;"],
  ["a proxy resource", `model A is ProxyResource<P>;${bag}`],
  ["a sku", `model A is TrackedResource<P> { ...ResourceSkuProperty }${bag}`],
  [
    "what is set at creation",
    "model A is TrackedResource<P>;\nmodel P { @visibility(Lifecycle.Read, Lifecycle.Create) a: string }",
  ],
]);
