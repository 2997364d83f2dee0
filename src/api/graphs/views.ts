import type { Graph, Graphs, Mark, View } from "../../contract/graph.ts";
import { eachView } from "../../contract/views.ts";
import { methods, type Operation } from "../operation.ts";
import { isLeak } from "../secrets.ts";
import { type Focus, focusOf, type Subject } from "./focus.ts";
import { deltaOf, drawOperations } from "./operation-view.ts";
import type { Branch } from "./outline.ts";
import { drawResources, touchedBranches } from "./resource-view.ts";
import { drawSecrets, touchedSecrets } from "./secret-view.ts";
import { type Prove, Sketch } from "./sketch.ts";

/** Past these, a view is reduced to counts. */
const most = { resources: 75, operations: 200, secrets: 50 };

interface Plan {
  fits: boolean;
  draw(sketch: Sketch, focus: Focus): void;
  counts(): Record<string, readonly unknown[]>;
}

export function graphsOf(subjects: readonly Subject[], prove: Prove): Graphs {
  const focuses = subjects.map(focusOf);
  const plans = plansOf(focuses);
  const views = eachView((view): Graph => {
    const { fits, draw, counts } = plans[view];
    const sketch = new Sketch(view, prove);
    if (fits) for (const focus of focuses) draw(sketch, focus);
    else {
      const all = Object.entries(counts()).map(([label, items]) => ({ label, amount: items.length }));
      sketch.graph.counts = all.filter(({ amount }) => amount > 0);
    }
    return sketch.graph;
  });
  return { produced: Object.values(plans).every(({ fits }) => fits) || "downgraded", views };
}

function plansOf(focuses: readonly Focus[]): Record<View, Plan> {
  const branches = focuses.flatMap(touchedBranches);
  const operations = focuses.flatMap((focus) => focus.operations);
  const secrets = focuses.flatMap(touchedSecrets);
  const delta = focuses.flatMap(deltaOf);
  const deltaBranches = new Set(focuses.flatMap((focus) => deltaOf(focus).flatMap((one) => focus.ownerOf(one) ?? [])));
  const byMark = (items: readonly (Operation | Branch)[], noun: string) =>
    Object.fromEntries(
      (["added", "changed", "removed"] satisfies Mark[]).map((mark) => {
        const marked = new Set(
          focuses.flatMap(({ marks }) => [...marks.keys()].filter((it) => marks.get(it) === mark)),
        );
        return [`${noun} ${mark}`, items.filter((item) => marked.has(item))];
      }),
    );
  return {
    resource: {
      fits: branches.length <= most.resources,
      draw: drawResources,
      counts: () => ({
        resources: branches,
        "top-level": branches.filter(({ parent }) => !parent),
        tracked: branches.filter(({ resource }) => resource?.tracked),
        ...byMark(branches, "resources"),
      }),
    },
    operation: {
      fits: operations.length <= most.operations,
      draw: (sketch, focus) => drawOperations(sketch, focus, focus.operations),
      counts: () => ({
        operations,
        ...Object.fromEntries(
          methods.map((name) => [name.toUpperCase(), operations.filter(({ method }) => method === name)]),
        ),
      }),
    },
    sensitiveData: {
      fits: secrets.length <= most.secrets,
      draw: drawSecrets,
      counts: () => ({
        secrets,
        "taken in": secrets.filter(({ request }) => request.length > 0),
        "returned by GET, PUT or PATCH": secrets.filter(({ response }) => response.some(isLeak)),
      }),
    },
    versionDelta: {
      fits: deltaBranches.size <= most.resources && delta.length <= most.operations,
      draw: (sketch, focus) => drawOperations(sketch, focus, deltaOf(focus)),
      counts: () => ({ ...byMark([...deltaBranches], "resources"), ...byMark(delta, "operations") }),
    },
  };
}
