import { expect, test } from "vitest";
import { committed, exampleOf, reviewFiles } from "../../test/support/rule-tester.ts";
import { catalogue } from "./catalogue.ts";

const withEdits = `CREATE-ONLY-MUTABILITY DEFAULT-IN-ENUM DEPRECATION-DECLARED DOC-NO-BARE-ACRONYM ENUM-EXTENSIBLE
  EX-RESOURCE-ID INFO-VERSION INTEGER-HAS-FORMAT LRO-FINAL-STATE-VIA LRO-OPERATION-LOCATION
  NEXTLINK-IS-URI NO-CLIENT-FLATTEN OBJECT-HAS-TYPE PARAMETER-LOCATION PATH-PARAMETER-UNDECLARED
  PATH-PARAMETER-UNUSED PUT-DESCRIPTION READ-ONLY-NOT-REQUIRED RPC-Async-V1-02 RPC-Async-V1-03
  RPC-Async-V1-06 RPC-Async-V1-07 RPC-Async-V1-14 RPC-Async-V1-15 RPC-Delete-V1-01
  RPC-Delete-V1-04 RPC-Get-V1-13 RPC-Get-V1-14 SCHEMA-FORMAT-DETECT SCHEMA-NEXTLINK-READONLY
  SEC-SECRET-DETECT TSP-ACTION-VOID TSP-NO-FLATTEN TSP-NO-OPERATION-ID TSP-PATCH-NAME
  TSP-SCALAR-TYPE TSP-SIZED-INTEGER WHATIF-001 WHATIF-003`.split(/\s+/);

test.each(withEdits)("committing what %s suggests for its bad example cures it", async (id) => {
  const rules = catalogue.filter((rule) => rule.id === id);
  const [before, after] = rules.flatMap((rule) => [exampleOf(rule, "good"), exampleOf(rule, "bad")]);
  const { findings } = await reviewFiles({ before, after: after ?? {}, rules });
  const finding = findings.find(({ suggestion }) => suggestion);
  if (!after || !finding) throw new Error("Nothing is suggested.");

  const cured = { ...after, [finding.file]: committed(after[finding.file] ?? "", finding) };
  const left = await reviewFiles({ after: cured, rules });
  expect(left.findings.map((other) => other.id)).not.toContain(finding.id);
});
