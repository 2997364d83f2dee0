import { unescape as percentDecode } from "node:querystring";
import type { Severity } from "../contract/common.ts";
import { InputError } from "../contract/errors.ts";
import type { Confidence } from "../contract/finding.ts";
import { addTo } from "../contract/maps.ts";
import { criticVerdictMarker } from "../contract/marker.ts";
import type { Annotation, Tracks, Verdict } from "../contract/verdict.ts";
import { findingTrack } from "./verdict.ts";

const trackLabels: Record<keyof Tracks, string> = {
  finding: "Finding accuracy",
  graph: "Graph integrity",
  reconciliation: "Reconciliation accuracy",
  coverage: "Coverage quality",
};
const tracks = Object.keys(trackLabels) as (keyof Tracks)[];
const [verdictHeading, annotationsHeading] = ["### Verdict", "### Per-finding annotations"];

/** A verdict as text that can be pasted into a comment. Ids are grouped, so that thousands fit. */
export function writeHandoff(verdict: Verdict): string {
  const groups = new Map<string, string[]>();
  for (const { id, result, confidence, severity, reason } of verdict.annotations) {
    const label = (result === "pass" ? [result, confidence, ...(severity ? [severity] : [])] : [result, reason]).join(
      ", ",
    );
    addTo(groups, label, id);
  }
  return [
    criticVerdictMarker.write({ ...verdict.tracks, iteration: verdict.iteration, pr: verdict.subject }),
    `PR: ${verdict.subject}`,
    `Head SHA: ${verdict.head ?? "n/a"}`,
    `Base SHA/Ref: ${verdict.base ?? "n/a"}`,
    `Iteration: ${verdict.iteration}`,
    `Draft digest: ${verdict.draftDigest}`,
    "",
    verdictHeading,
    ...tracks.map((track) => `- ${trackLabels[track]}: ${verdict.tracks[track]}`),
    "",
    annotationsHeading,
    ...Array.from(groups, ([label, ids]) => `- ${label}: ${ids.join(" ")}`),
    ...verdict.fabricated.map((edge) => `- fabricated: ${encodeURIComponent(edge)}`),
    "",
  ].join("\n");
}

export type Expected = Pick<Verdict, "subject" | "head" | "base" | "draftDigest" | "iteration">;

/** Holds a pasted verdict to the six checks and to the draft's digest. Throws an InputError that names the first to fail. */
export function readHandoff(pasted: string, expected: Expected): Verdict {
  const refuse = (why: string) => new InputError(`The verdict was not accepted: ${why}.`);
  // People put what they paste in a code fence.
  const lines = pasted
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !/^(```|~~~)/.test(line));
  const field = (label: string) => {
    const values = lines.flatMap((line) =>
      line.replace(/^- /, "").startsWith(`${label}:`) ? [line.slice(line.indexOf(":") + 1).trim()] : [],
    );
    return values.length === 1 ? values[0] : undefined;
  };
  const wanted = {
    PR: expected.subject,
    "Head SHA": expected.head ?? "n/a",
    "Base SHA/Ref": expected.base ?? "n/a",
    Iteration: String(expected.iteration),
    "Draft digest": expected.draftDigest,
  };
  for (const [label, value] of Object.entries(wanted))
    if (field(label) !== value) throw refuse(`\`${label}:\` must be \`${value}\`, once`);
  const marker = criticVerdictMarker.read(lines[0] ?? "");
  if (!marker) throw refuse("its first line is not the `critic-verdict` marker");
  for (const heading of [verdictHeading, annotationsHeading])
    if (!lines.includes(heading)) throw refuse(`it has no \`${heading}\` section`);
  const agrees = tracks.every((track) => marker[track] !== undefined && marker[track] === field(trackLabels[track]));
  if (!agrees || marker.iteration !== wanted.Iteration || marker.pr !== expected.subject)
    throw refuse("its marker holds an unknown value, or does not agree with its body");

  const rows = lines.slice(lines.indexOf(annotationsHeading) + 1);
  const annotations = rows.flatMap(annotationsIn);
  if (new Set(annotations.map(({ id }) => id)).size < annotations.length) throw refuse("it annotates a finding twice");
  if (marker.finding !== "invalidated" && marker.finding !== findingTrack(annotations))
    throw refuse("its annotations do not add up to its finding accuracy");
  const fabricated = rows
    .flatMap((row) => /^- fabricated: (\S+)$/.exec(row)?.[1] ?? [])
    .map((edge) => percentDecode(edge));
  if ((marker.graph === "fail-fabrication") !== fabricated.length > 0)
    throw refuse("its fabricated edges do not add up to its graph integrity");
  const { finding, graph, reconciliation, coverage } = marker as Tracks;
  return {
    schemaVersion: 1,
    ...expected,
    tracks: { finding, graph, reconciliation, coverage },
    annotations,
    fabricated,
    likelyMisses: [],
  };
}

/** Whatever is not plainly a pass is a failure. */
function annotationsIn(row: string): Annotation[] {
  const [, label = "", ids] = /^- ([^:]+): ([a-f][0-9a-f]{9}(?: [a-f][0-9a-f]{9})*)$/.exec(row) ?? [];
  const [, confidence, severity] = /^pass, (high|medium|low)(?:, (blocking|warning|suggestion))?$/.exec(label) ?? [];
  const reason = /^fail, ([a-z-]+)$/.exec(label)?.[1] ?? "missing-inputs";
  return (ids?.split(" ") ?? []).map((id) =>
    confidence
      ? {
          id,
          result: "pass",
          confidence: confidence as Confidence,
          ...(severity && { severity: severity as Severity }),
        }
      : { id, result: "fail", confidence: "low", reason, detail: "The verdict that was handed over fails it." },
  );
}
