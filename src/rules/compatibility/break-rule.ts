import type { Difference, Kind } from "../../api/compatibility/change.ts";
import { differencesOf } from "../../api/compatibility/differences.ts";
import { subjectOf } from "../../api/compatibility/name.ts";
import type { Fact } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { Spec } from "../../api/spec.ts";
import { versionFolderOf } from "../../api/version.ts";
import type { Comparison, Rule, Violation } from "../rule.ts";

type Description = Pick<Rule, "id" | "title" | "statement" | "fix" | "example"> &
  Partial<Pick<Rule, "severity" | "profile">>;

export const onTheWire =
  (...kinds: Kind[]) =>
  ({ kind, breaks }: Difference) =>
    breaks === "wire" && kinds.includes(kind);

export const violationOf = ({ at, name, message, facts, element, operations }: Difference): Violation => ({
  at,
  message,
  subject: subjectOf(name),
  because: facts,
  element,
  operations: operations(),
});

/** A rule that reports its share of the breaking differences. */
export const breakRule = (
  description: Description,
  isOurs: (difference: Difference, comparison: Comparison) => boolean,
): Rule => ({
  severity: "blocking",
  profile: "any",
  category: "compatibility",
  perspective: "sdk",
  breaking: true,
  ...description,
  compare(comparison, report) {
    const version = comparison.relation === "same-version" ? undefined : comparison.before.version?.name;
    const preview = previewOf(comparison);
    for (const difference of differencesOf(comparison)) {
      if (!isOurs(difference, comparison)) continue;
      const excuse = difference.deprecated ?? preview;
      report({
        ...violationOf(difference),
        because: [difference.facts, excuse],
        ...(excuse && { severity: "warning" }),
        ...(version && { fix: `This is against version ${code(version)}. ${description.fix}` }),
      });
    }
  },
});

/** Proof that either side is a preview, by its folder or else by `info.version`. */
function previewOf({ before, after }: Comparison): Fact {
  const proofIn = ({ root, file }: Spec): Node | undefined => {
    const [folder, version] = [versionFolderOf(file), root.at("info", "version")];
    if (folder?.isPreview) return root;
    return !folder?.folder.includes("stable/") && /preview|alpha|beta/i.test(version.text ?? "") ? version : undefined;
  };
  return [before, after]
    .map(({ specs }) => specs.map(proofIn))
    .find((proofs) => proofs.length > 0 && proofs.every(Boolean))?.[0];
}
