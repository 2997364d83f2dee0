import { linesAt } from "../../api/fact.ts";
import type { Discarded } from "../../contract/draft.ts";
import { findingId, sha256 } from "../../contract/identity.ts";
import { lineOfQuote } from "../../contract/quotation.ts";
import type { FailName } from "../../critic/reasons.ts";
import type { Rule } from "../../rules/rule.ts";
import { guidelineRule } from "../../rules/statements/guideline.ts";
import { type Document, isDataFile } from "../../source/documents.ts";
import { type Candidate, candidateOf } from "../candidate.ts";
import { elementOf } from "../element.ts";
import { elementAt } from "./api-place.ts";
import type { Part } from "./parts.ts";
import type { Pass, Proposal } from "./passes.ts";
import { changeIn, locate } from "./quoted-lines.ts";

const maxText = 1000;
const naming = { renamed: (file: string) => file, isChanged: () => true };
const oneLine = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, maxText);

/** A model's finding as a candidate like any rule's. Code builds its claims and its id from the lines that it quotes. */
export function candidateFrom(
  proposal: Proposal,
  { rules }: Pass,
  { kind, pieces }: Part,
  guidelines: readonly Document[],
): Candidate | Discarded {
  const cited = rules.find(({ id }) => id === proposal.rule);
  const discard = (reason: FailName, detail: string): Discarded => ({
    id: findingId(proposal.rule, `${proposal.file}: ${oneLine(proposal.quote)}`),
    rule: cited?.id ?? "unknown",
    reason,
    detail,
  });
  if (!cited) return discard("rule-not-found", "The model cited a rule that it was not given.");
  const own = pieces.filter(({ subject }) => subject.file === proposal.file);
  const document = own[0]?.document;
  if (!document) return discard("file-fetch-failed", "The model named a file that it was not asked about.");
  const { file, content } = document;
  const quoted = locate(content, proposal.line, proposal.quote);
  if (!quoted)
    return discard("wrong-line", `Line ${proposal.line} of \`${file}\` does not read as the model quoted it.`);
  const change = changeIn(
    own.flatMap(({ rows }) => rows),
    quoted.first,
    quoted.last,
  );
  if (!change) return discard("misclassified", `The change does not touch line ${quoted.first} of \`${file}\`.`);
  const grounds = groundsOf(proposal, cited, guidelines);
  if (!grounds || !proposal.message.trim()) {
    const wanted = cited.profile === "code" ? "gave no failing scenario" : "did not quote its rule verbatim";
    return discard("rule-misapplied", `The model ${grounds ? "did not say what is wrong" : wanted}.`);
  }

  const isData = kind !== "code" && isDataFile(file);
  // Only a spec can be checked again with its fix in place, and no untried fix is offered for one click.
  const replacement = isData ? proposal.replacement?.trimEnd().split(/\r?\n/) : undefined;
  const violation = {
    at: linesAt(document, replacement ? quoted.first : change.line, quoted.last),
    because: linesAt(document, Math.max(1, change.from), Math.min(content.lineCount, change.to)),
    element: isData ? elementOf(elementAt(document, change.line)) : oneLine(content.line(change.line) ?? ""),
    detail: grounds.detail,
    message: oneLine(proposal.message) + grounds.ending,
    severity: proposal.severity,
    fix: oneLine(proposal.fix ?? "") || undefined,
    replacement,
  };
  return candidateOf(grounds.rule, violation, naming) ?? discard("proof-incomplete", "Its claims could not be built.");
}

/** The rule as the finding will quote it, and what its message ends with. Undefined if the model shows no grounds. */
function groundsOf({ ruleQuote, scenario }: Proposal, rule: Rule, guidelines: readonly Document[]) {
  if (rule.profile === "code")
    return scenario?.trim() ? { rule, ending: ` Scenario: ${oneLine(scenario)}` } : undefined;
  if (rule.id !== guidelineRule.id)
    return lineOfQuote(rule.statement, ruleQuote ?? "") ? { rule, ending: "" } : undefined;
  const statement = oneLine(ruleQuote ?? "");
  for (const { file, content } of guidelines) {
    const line = lineOfQuote(content.text, statement);
    // The same guideline, however much of it is quoted.
    const detail = line && sha256(content.line(line)?.trim() ?? "").slice(0, 8);
    if (detail) return { rule: { ...rule, statement }, ending: ` The guideline is in \`${file}\`.`, detail };
  }
  return undefined;
}
