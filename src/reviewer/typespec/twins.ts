import type { Project } from "../../api/typespec/project.ts";
import type { Finding } from "../../contract/finding.ts";
import type { Place } from "../../source/content.ts";
import type { Document } from "../../source/documents.ts";
import { keysOfPointer } from "../../source/json.ts";

/** What is known of a finding on an emitted spec. */
export interface Emitted {
  project: Project;
  origin: (Place & { document: Document }) | undefined;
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
  "TSP-DOC-COMMENT": "DESCRIPTION-PRESENT",
  "TSP-OPEN-UNION": "ENUM-EXTENSIBLE",
  "TSP-ARM-OPERATIONS": "RPC-Operations-V1",
  "TSP-VERSION-DATED": "INFO-VERSION",
};

/** One fault gets one comment. The emitted file shows what clients really get, so its finding is the one kept. */
export function withoutTwins(findings: readonly Finding[], emitted: ReadonlyMap<Finding, Emitted>): Finding[] {
  const isTwin = ({ rule, file, line, message }: Finding, other: Finding, { project, origin }: Emitted) => {
    if (other.rule !== twins[rule] || !project.sourceAt(file)) return false;
    if (origin?.document.file === file && origin.line === line) return true;
    // These rules name their subject first.
    const subject = /`([^`]+)`/.exec(message)?.[1] ?? "";
    const isNamed = keysOfPointer(other.pointer ?? "").includes(subject) || other.message.includes(`\`${subject}\``);
    return isNamed && (!origin || rule === "TSP-NO-FLATTEN");
  };
  const others = [...emitted];
  return findings.filter(
    (finding) => !twins[finding.rule] || !others.some(([other, known]) => isTwin(finding, other, known)),
  );
}
