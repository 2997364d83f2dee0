import type { Downstream, Finding } from "../contract/finding.ts";
import { namesRule } from "../lintdiff/names.ts";
import { Content } from "../source/content.ts";
import type { Documents } from "../source/documents.ts";
import { type DataEdit, dataAfter } from "../source/edit.ts";
import { isList, type Json, memberOf } from "../source/json.ts";
import { nameOf } from "../source/paths.ts";
import { suppressionsFor } from "../source/suppressions-scope.ts";
import { type JsonPath, pathOf } from "../source/suppressions-where.ts";
import type { Fault } from "./reasons.ts";

const conflict = (detail: string): Fault => ({ reason: "downstream-ci-conflict", detail });
const mismatch = (detail: string): Fault => ({ reason: "suppression-path-mismatch", detail });

/** A fix that would fail LintDiff must be three options, with a suppression that the linter will honour. */
export function checkDownstream(finding: Finding, head: Documents): Fault | undefined {
  const { downstream, downstreamRule, suggestion, fix } = finding;
  if (!downstream && downstreamRule === undefined)
    return asksForGuid(finding, head) ? conflict("Its fix would fail GuidUsage, and does not say so.") : undefined;
  if (!downstream) return mismatch("It does not quote the path that the linter reported.");
  if (!downstream.errors.some(({ rule }) => rule === downstreamRule))
    return conflict("`downstreamRule` is not a rule that the linter reported.");
  if (suggestion) return conflict("It offers, with one click, a change that would fail LintDiff.");
  if (!/\(1\) .*\(2\) .*\(3\) /s.test(fix)) return conflict("Its fix is not the three options.");

  const reported = downstream.errors.map(({ rule, file, path }) => keyOf(rule, nameOf(file), path));
  const offered = suppressedBy(downstream.suppression);
  if (!reported.every((key) => offered.includes(key)) || !offered.every((key) => reported.includes(key)))
    return mismatch("Its `where:` is not, segment for segment, the path that the linter reported.");
  const stray = downstream.errors.find((error) => !isInSpec(error, finding.file, downstream, head));
  return stray && mismatch(`With the fix made, ${stray.rule} cannot be reported at that path of ${stray.file}.`);
}

const keyOf = (rule: Json | undefined, from: Json | undefined, path: JsonPath | undefined) =>
  JSON.stringify([rule, from, path?.map(String)]);

function suppressedBy(yaml: string): string[] {
  const listed = (value: Json | undefined) => (isList(value) ? value : [value]);
  return listed(memberOf(new Content(yaml, "yaml").data, "suppressions")).flatMap((entry) =>
    listed(memberOf(entry, "where")).map((where) =>
      keyOf(memberOf(entry, "code"), memberOf(entry, "from"), typeof where === "string" ? pathOf(where) : undefined),
    ),
  );
}

/** Follows the path in the edited file. Past a `$ref` it is the linter's own resolved copy, and is taken on trust. */
function isInSpec(
  { rule, file, path }: Downstream["errors"][number],
  edited: string,
  { edits }: Downstream,
  head: Documents,
): boolean {
  let value = dataAfter(head.get(file)?.content.data, file === edited ? (edits as DataEdit[]) : []);
  for (const key of path.map(String)) {
    if (memberOf(value, key) === undefined && memberOf(value, "$ref") !== undefined) return true;
    value = memberOf(value, key);
  }
  return rule === "GuidUsage" ? value === "uuid" : value !== undefined;
}

/** The one conflict that shows without the linter, in a model's words too. */
function asksForGuid({ file, fix, suggestion }: Finding, head: Documents): boolean {
  const guid = /format\W+uuid\b/;
  const content = head.get(file)?.content;
  const replaced =
    suggestion && content?.text.slice(content.offsetOf(suggestion.startLine), content.offsetOf(suggestion.endLine + 1));
  const adds = guid.test(suggestion?.lines.join("\n") ?? "") && !guid.test(replaced ?? "");
  const asks = /^(add|use|set|declare|specify)\b[^.]{0,40}format\W+uuid\b/i.test(fix);
  const isArm =
    memberOf(content?.data, "swagger") !== undefined && memberOf(content?.data, "host") === "management.azure.com";
  return (adds || asks) && isArm && !suppressionsFor(head, file).some(({ code }) => namesRule(code, "GuidUsage"));
}
