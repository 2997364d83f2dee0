import type { Claim } from "../../src/contract/claim.ts";
import type { Draft } from "../../src/contract/draft.ts";
import type { Finding } from "../../src/contract/finding.ts";
import { catalogue } from "../../src/rules/catalogue.ts";

export type Pick = <T>(items: readonly T[]) => T | undefined;

/** Undefined where the corruption does not apply to this finding. It may add to `draft.claims`. */
type Corruption = (finding: Finding, draft: Draft, pick: Pick) => Partial<Finding> | undefined;

/** The same kind of claim about the same place, saying something else. */
function falsified(claim: Claim): Claim {
  const above = (pointer: string) => pointer.slice(0, pointer.lastIndexOf("/"));
  switch (claim.kind) {
    case "value":
      return { ...claim, value: typeof claim.value === "boolean" ? !claim.value : [claim.value] };
    case "digest":
      return { ...claim, digest: "0".repeat(64) };
    case "mentions":
      return { ...claim, count: claim.count + 1 };
    case "present":
      return { ...claim, kind: "absent" };
    case "absent":
      return { ...claim, kind: "present" };
    case "lacks":
      return {
        kind: "present",
        side: claim.side,
        file: claim.file,
        pointer: `${claim.pointer}${claim.member}${claim.item ? "/none" : ""}`,
      };
    case "keys":
      return { ...claim, keys: claim.keys.length > 0 ? claim.keys.slice(1) : ["extra"] };
    case "ref":
      return {
        ...claim,
        target: { file: claim.file, pointer: claim.target?.pointer ? above(claim.target.pointer) : "/other" },
      };
    case "lines":
      return { ...claim, lines: claim.lines.map((line) => `${line}x`) };
    case "files":
      return { ...claim, names: [...claim.names, "extra"] };
    case "exists":
      return { ...claim, exists: !claim.exists };
    case "unreferenced":
      return { ...claim, file: `${claim.file}.old` };
    case "unparsable":
      return { ...claim, line: claim.line + 1 };
  }
}

export const corruptions: Record<string, Corruption> = {
  line: ({ line }, _, pick) => ({ line: line + (pick(line > 1 ? [-1, 1, 2, 50] : [1, 2, 50]) ?? 1) }),
  "line and excerpt": ({ file, line }, { findings }, pick) => {
    const other = pick(findings.filter((candidate) => candidate.file === file && candidate.line !== line));
    return other && { line: other.line, excerpt: other.excerpt };
  },
  // A finding about a whole version is as true on any file that its claims cover.
  file: ({ file, evidence }, { reviewed, claims }, pick) => {
    const others = reviewed.filter((other) => evidence.every((index) => claims[index]?.file !== other.file));
    return { file: pick(others)?.file ?? `${file}.old` };
  },
  excerpt: ({ excerpt }, _, pick) => ({ excerpt: pick([`${excerpt}x`, `x${excerpt.slice(1)}x`]) }),
  rule: ({ rule }, _, pick) => ({
    rule: pick([...catalogue.map(({ id }) => id).filter((id) => id !== rule), "INVENTED-1"]),
  }),
  "rule and quote": ({ rule }, _, pick) => {
    const other = pick(catalogue.filter(({ id }) => id !== rule));
    return other && { rule: other.id, quote: other.statement };
  },
  quote: ({ quote }, _, pick) => ({ quote: pick([quote.slice(0, -1), `${quote} Always.`, ""]) }),
  "a claim changed": ({ evidence }, { claims }, pick) => {
    const index = pick(evidence) ?? -1;
    const claim = claims[index];
    return (
      claim && { evidence: evidence.map((other) => (other === index ? claims.push(falsified(claim)) - 1 : other)) }
    );
  },
  "all claims removed": () => ({ evidence: [] }),
  "another file's claims": ({ file }, { findings, claims }, pick) => {
    const other = pick(findings.filter((candidate) => candidate.file !== file));
    return other?.evidence.every((index) => claims[index]?.file !== file) ? { evidence: other.evidence } : undefined;
  },
  classification: ({ classification }) => ({ classification: classification === "new" ? "existing" : "new" }),
  "severity raised": ({ severity }) =>
    severity === "blocking" ? undefined : { severity: severity === "warning" ? "blocking" : "warning" },
};
