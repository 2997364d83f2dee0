import { Api } from "../api/api.ts";
import type { Subject } from "../api/graphs/focus.ts";
import { graphsOf } from "../api/graphs/views.ts";
import type { Draft } from "../contract/draft.ts";
import { messageOf } from "../contract/errors.ts";
import type { ClaimTable } from "./claim-table.ts";
import type { Scope } from "./scope.ts";

/** None on the fast track. After a failure each namespace is tried alone, and those that can be drawn are. */
export function draftGraphs(scope: Scope, table: ClaimTable, derive = graphsOf): Pick<Draft, "graphs" | "notes"> {
  if (scope.track === "fast" || scope.units.length === 0) return { notes: [] };
  const subjects = subjectsOf(scope);
  const prove = table.add.bind(table);
  try {
    return { graphs: derive(subjects, prove), notes: [] };
  } catch {
    const notes: string[] = [];
    const sound = subjects.flatMap(byNamespace).filter(({ name, subject }) => {
      try {
        return derive([subject], () => []);
      } catch (error) {
        notes.push(`The graphs of ${name} could not be derived: ${messageOf(error)}`);
        return false;
      }
    });
    const graphs = derive(
      sound.map(({ subject }) => subject),
      prove,
    );
    return { graphs: notes.length > 0 ? { ...graphs, produced: "degraded" } : graphs, notes };
  }
}

function subjectsOf({ units, changes, counterparts }: Scope): Subject[] {
  const files = new Set(changes.map(({ file }) => file));
  return units.map(({ api, previous: [nearest] }) => ({
    api,
    ...(counterparts && { change: { before: nearest?.api, isEdit: nearest?.relation === "same-version", files } }),
  }));
}

function byNamespace({ api, change }: Subject): { name: string; subject: Subject }[] {
  const specs = [...api.specs, ...(change?.before?.specs ?? [])];
  return [...new Set(specs.map(({ namespace }) => namespace))].map((namespace) => {
    const partOf = ({ documents, specs, isArm }: Api) =>
      new Api(
        documents,
        specs.filter((spec) => spec.namespace === namespace),
        isArm,
      );
    const before = change?.before && partOf(change.before);
    const name = namespace ?? specs.find((spec) => !spec.namespace)?.file ?? "";
    return { name, subject: { api: partOf(api), ...(change && { change: { ...change, before } }) } };
  });
}
