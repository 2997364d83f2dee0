import { testCases } from "../../../test/support/typespec-tester.ts";
import { noRecord } from "./no-record.ts";

testCases(noRecord, [
  ["the service's own keys", "model A {\nlimits: Record<int32>;\n}", "limits: Record<int32>;"],
  ["a map of named models", "model A { ports: Record<Port>; pools: Record<Port[]> }\nmodel Port {}"],
  ["what is described as a map", "model A { /** Map from a hash to its icon. */ icons: Record<string> }"],
  ["tags", "model A { tags: Record<string> }"],
  ["keys that users choose", "model A { /** User-defined names. */ limits: Record<int32> }"],
]);
