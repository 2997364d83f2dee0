import { linesAt } from "../../api/fact.ts";
import { Spec } from "../../api/spec.ts";
import { projectEmitting } from "../../api/typespec/emitted.ts";
import type { Finding, Site } from "../../contract/finding.ts";
import { byImportance } from "../../contract/order.ts";
import { keysOfPointer } from "../../source/json.ts";
import type { Workspace } from "../../source/workspace.ts";
import type { ClaimTable } from "../claim-table.ts";
import { Origins } from "./origins.ts";
import { type Emitted, withoutTwins } from "./twins.ts";

/** Puts each new finding about emitted OpenAPI where its author can fix it. */
export async function onTypeSpecSources(
  findings: readonly Finding[],
  { head, base, changes }: Workspace,
  table: ClaimTable,
): Promise<Finding[]> {
  const changed = new Set(changes.map(({ file }) => file));
  const generated = new Map<string, Origins | undefined>();
  for (const file of new Set(findings.map((finding) => finding.file))) {
    const document = head.get(file);
    const spec = document && Spec.of(document);
    const project = spec && (await projectEmitting(head, file, [...changed]));
    if (spec && (project || spec.isGenerated)) generated.set(file, project && new Origins(project, spec));
  }
  if (generated.size === 0) return [...findings];

  const emitted = new Map<Finding, Emitted>();
  for (const finding of findings) {
    const origins = finding.side ? undefined : generated.get(finding.file);
    if (!origins) continue;
    const { project } = origins;
    // If no source changed, the emitted file was edited by hand, and the declaration does not have the fault.
    const isRebuilt = !base || project.sources.some(({ document }) => changed.has(document.file));
    const declaration = isRebuilt && project.isWhole ? origins.of(finding.pointer ?? "") : undefined;
    const document = declaration && project.sourceOf(declaration).document;
    emitted.set(finding, { project, origin: document && { document, ...document.content.placeAt(declaration.start) } });
  }

  const placed = new Map<string, Finding>();
  for (const finding of withoutTwins(findings, emitted)) {
    const origin = finding.classification === "new" ? emitted.get(finding)?.origin : undefined;
    if (!origin) {
      placed.set(finding.id, generated.has(finding.file) ? leftOnGenerated(finding) : finding);
      continue;
    }
    const { document, ...place } = origin;
    const key = [finding.rule, document.file, place.line, place.column, !!finding.waived, gistOf(finding)].join("\n");
    const { pointer, suggestion, ...kept } = finding;
    const first = placed.get(key) ?? {
      ...kept,
      file: document.file,
      ...place,
      evidence: [...finding.evidence, ...table.add([linesAt(document, place.line).claim])],
      fix: `Change the TypeSpec and compile it again. For the emitted OpenAPI, that means: ${finding.fix}`,
      alsoAt: [],
    };
    const operations = [...new Set([...(first.operations ?? []), ...(finding.operations ?? [])])];
    placed.set(key, {
      ...first,
      ...(operations.length > 0 && { operations }),
      alsoAt: [...(first.alsoAt ?? []), siteOf(finding), ...(finding.alsoAt ?? [])],
    });
  }
  return [...placed.values()].sort(byImportance);
}

const siteOf = ({ file, line, column, excerpt, pointer, evidence }: Site): Site => ({
  file,
  line,
  ...(column !== undefined && { column }),
  excerpt,
  ...(pointer !== undefined && { pointer }),
  evidence,
});

/** The message without the model's name: a property is emitted once for each model that spreads or copies it. */
function gistOf({ message, pointer = "" }: Finding): string {
  const [section, ...keys] = keysOfPointer(pointer);
  const model = section === "components" ? keys[1] : keys[0];
  return model ? message.replaceAll(`\`${model}\``, "").replaceAll(`\`${model}.`, "`") : message;
}

function leftOnGenerated({ suggestion, ...finding }: Finding): Finding {
  const advice = "This file is generated: change the TypeSpec source and compile it again.";
  return { ...finding, fix: `${advice} For the emitted OpenAPI, that means: ${finding.fix}` };
}
