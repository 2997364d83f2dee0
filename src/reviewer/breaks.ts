import type { Api } from "../api/api.ts";
import { groupBy } from "../contract/maps.ts";
import type { Comparison } from "../rules/rule.ts";
import type { Candidate } from "./candidate.ts";
import { severityOf } from "./findings.ts";
import type { Unit } from "./units.ts";

const majorOf = ({ version }: Api) => /^v(\d+)/.exec(version?.name ?? "")?.[1];

/** Outside ARM, a `v2` folder beside `v1` is how a team breaks an API on purpose. */
export const comparisonsOf = ({ api: after, previous }: Unit): Comparison[] =>
  previous
    .filter(({ api, relation }) => relation === "same-version" || after.isArm || majorOf(api) === majorOf(after))
    .map(({ api: before, relation }) => ({ before, after, relation }));

/** One element that breaks in several ways is one finding, under the first rule that it breaks. */
export function withBreaksJoined(candidates: readonly Candidate[]): Candidate[] {
  const groups = groupBy(candidates, (candidate) =>
    candidate.rule.breaking ? `${candidate.origin.file} ${candidate.element} ${severityOf(candidate)}` : candidate,
  );
  return [...groups.values()].flatMap((group) => {
    const [lead] = group;
    const others = [...groupBy(group, ({ violation }) => violation.message).values()].slice(1).map(([first]) => first);
    const { subject } = lead.violation;
    const sentences = others.map(({ violation: { message, subject: own } }) =>
      subject && own === subject ? `It${message.slice(subject.length)}` : message,
    );
    const message = [lead.violation.message, ...sentences].join(" ");
    return group.map((candidate) => ({
      ...candidate,
      rule: lead.rule,
      violation: { ...candidate.violation, message, severity: severityOf(lead) },
      claims: candidate === lead ? [lead, ...others].flatMap(({ claims }) => claims) : candidate.claims,
    }));
  });
}
