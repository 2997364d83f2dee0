import { defaultBreakingLabel } from "../contract/defaults.ts";
import type { Finding } from "../contract/finding.ts";
import type { Session } from "../contract/session.ts";

/** Marks what the config's `accept` list or breaking-change label waives. Waived findings stay listed. */
export function withConfigWaivers(findings: readonly Finding[], { config, pullRequest }: Session): Finding[] {
  const accepted = new Map(config.accept?.map(({ id, reason }) => [id, reason]));
  const label = config["breaking-label"] ?? defaultBreakingLabel;
  const hasLabel = pullRequest?.labels.some((name) => name.toLowerCase() === label.toLowerCase());
  return findings.map(({ waived: _claimed, ...finding }) => {
    const reason = accepted.get(finding.id);
    if (reason !== undefined) return { ...finding, waived: { by: "the config's accept list", reason } };
    if (finding.breaking && hasLabel)
      return { ...finding, waived: { by: `the label ${label}`, reason: "The breaking change is approved." } };
    return finding;
  });
}
