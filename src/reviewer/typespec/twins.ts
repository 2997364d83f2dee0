import { fullNameOf, type Project } from "../../api/typespec/project.ts";
import type { Finding } from "../../contract/finding.ts";
import { groupBy } from "../../contract/maps.ts";
import { isAbove } from "../../contract/order.ts";
import { isOpen } from "../../contract/outcome.ts";
import { keysOfPointer } from "../../source/json.ts";
import type { Declaration } from "../../source/typespec.ts";

/** What is known of a finding on an emitted spec. */
export interface Emitted {
  project: Project;
  origin: Declaration | undefined;
}

/** For a rule on TypeSpec source, the rule that finds the same fault in the emitted OpenAPI. */
export const twins: Readonly<Record<string, string>> = {
  "TSP-SEGMENT-CASE": "PATH-TYPE-NAME",
  "TSP-PATCH-NAME": "OPERATION-ID-VERB",
  "TSP-ARM-RESOURCE-ID": "SCHEMA-FORMAT-DETECT",
  "TSP-SCALAR-TYPE": "SCHEMA-FORMAT-DETECT",
  "TSP-VAULT-BY-ID": "SCHEMA-FORMAT-DETECT",
  "TSP-NUMERIC-TYPE": "SCHEMA-SEMANTIC-TYPE",
  "TSP-SIZED-INTEGER": "INTEGER-HAS-FORMAT",
  "TSP-NO-RECORD": "RPC-Put-V1-23",
  "TSP-NO-FLATTEN": "NO-CLIENT-FLATTEN",
  "TSP-EXT-FLATTEN": "NO-CLIENT-FLATTEN",
  "TSP-ACTION-VOID": "PLCY005",
  "TSP-DOC-COMMENT": "DESCRIPTION-PRESENT",
  "TSP-OPEN-UNION": "ENUM-EXTENSIBLE",
  "TSP-ARM-OPERATIONS": "RPC-Operations-V1",
  "TSP-VERSION-DATED": "INFO-VERSION",
};

function showSameFault({ file, element, message }: Finding, other: Finding, { project, origin }: Emitted) {
  if (!project.sourceAt(file)) return false;
  if (origin) return element.split(" ")[1] === fullNameOf(origin);
  // These rules name their subject first.
  const subject = /`([^`]+)`/.exec(message)?.[1] ?? "";
  return keysOfPointer(other.pointer ?? "").includes(subject) || other.message.includes(`\`${subject}\``);
}

/** One fault gets one comment: that on the emitted file, which shows what clients really get, unless the other is graver. */
export function withoutTwins(findings: readonly Finding[], emitted: ReadonlyMap<Finding, Emitted>): Finding[] {
  const redundant = new Set<Finding>();
  const byRule = groupBy(emitted, ([{ rule }]): string | undefined => rule);
  for (const finding of findings) {
    for (const [other, known] of byRule.get(twins[finding.rule]) ?? []) {
      if (!showSameFault(finding, other, known)) continue;
      const isGraver = known.origin && isOpen(finding) && isOpen(other) && isAbove(finding.severity, other.severity);
      redundant.add(isGraver ? other : finding);
    }
  }
  return findings.filter((finding) => !redundant.has(finding));
}
