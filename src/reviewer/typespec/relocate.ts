import { linesAt } from "../../api/fact.ts";
import { Spec } from "../../api/spec.ts";
import { projectEmitting } from "../../api/typespec/emitted.ts";
import type { Finding, Site } from "../../contract/finding.ts";
import { groupBy } from "../../contract/maps.ts";
import { byImportance } from "../../contract/order.ts";
import type { Document } from "../../source/documents.ts";
import type { Workspace } from "../../source/workspace.ts";
import type { ClaimTable } from "../claim-table.ts";
import { onExampleSources } from "./example-sources.ts";
import { Origins } from "./origins.ts";
import { type Emitted, withoutTwins } from "./twins.ts";

/** Puts each new finding about emitted OpenAPI where its author can fix it. */
export async function onTypeSpecSources(
  findings: readonly Finding[],
  workspace: Workspace,
  table: ClaimTable,
): Promise<Finding[]> {
  const { generated, emitted } = await traced(findings, workspace);
  const placed = new Map<string, Finding>();
  const counts = new Map<string, number>();
  for (const finding of withoutTwins(findings, emitted)) {
    const { project, origin } = emitted.get(finding) ?? {};
    if (!project || !origin || finding.classification !== "new") {
      placed.set(finding.id, generated.has(finding.file) ? leftOnGenerated(finding) : finding);
      continue;
    }
    // A property is emitted in each model that spreads it and each project that imports it, and is still one place to fix.
    const { id, rule, severity, file, pointer = "", waived } = finding;
    const spot = [rule, file, pointer].join("\n");
    counts.set(spot, (counts.get(spot) ?? 0) + 1);
    const { document } = project.sourceOf(origin);
    const inModel = pointer.replace(/^\/(definitions|components\/schemas)\/[^/]+/, "");
    const key = waived ? id : [rule, severity, inModel, counts.get(spot), document.file, origin.start].join("\n");
    placed.set(key, alsoAt(placed.get(key) ?? moved(finding, document, origin.start, table), finding));
  }
  return (await onExampleSources([...placed.values()], workspace, table)).sort(byImportance);
}

/** Which of the findings' files are generated, and what is known of each finding on one. */
async function traced(findings: readonly Finding[], { head, base, changes }: Workspace) {
  const changed = changes.map(({ file }) => file);
  const generated = new Set<string>();
  const emitted = new Map<Finding, Emitted>();
  for (const [file, own] of groupBy(findings, (finding) => finding.file)) {
    const document = head.get(file);
    const spec = document && Spec.of(document);
    const project = spec && (await projectEmitting(head, file, changed));
    if (project || spec?.isGenerated) generated.add(file);
    if (!spec || !project) continue;
    // If no source changed, the emitted file was edited by hand, and the declaration does not have the fault.
    const isRebuilt = !base || changed.some((path) => project.sourceAt(path));
    const origins = isRebuilt && project.isWhole ? new Origins(project, spec) : undefined;
    for (const finding of own.filter(({ side }) => !side))
      emitted.set(finding, { project, origin: origins?.of(finding.pointer ?? "") });
  }
  return { generated, emitted };
}

function moved({ pointer, suggestion, ...finding }: Finding, source: Document, offset: number, table: ClaimTable) {
  const place = source.content.placeAt(offset);
  return {
    ...finding,
    file: source.file,
    ...place,
    evidence: [...finding.evidence, ...table.add([linesAt(source, place.line).claim])],
    fix: `Change the TypeSpec and compile it again. For the emitted OpenAPI, that means: ${finding.fix}`,
    alsoAt: [],
  };
}

function alsoAt(finding: Finding, other: Finding): Finding {
  const { file, line, column, excerpt, pointer, evidence } = other;
  const site: Site = { file, line, column, excerpt, pointer, evidence };
  const operations = [...new Set([...(finding.operations ?? []), ...(other.operations ?? [])])];
  return {
    ...finding,
    ...(operations.length > 0 && { operations }),
    alsoAt: [...(finding.alsoAt ?? []), site, ...(other.alsoAt ?? [])],
  };
}

function leftOnGenerated({ suggestion, ...finding }: Finding): Finding {
  const advice = "This file is generated: change the TypeSpec source and compile it again.";
  return { ...finding, fix: `${advice} For the emitted OpenAPI, that means: ${finding.fix}` };
}
