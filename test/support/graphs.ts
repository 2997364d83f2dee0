import { expect } from "vitest";
import type { Graph } from "../../src/contract/graph.ts";
import { secretInResponse } from "../../src/rules/security/secret-in-response.ts";
import { checkSession, folderSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { type Files, folderWith } from "./files.ts";

export const rules = [secretInResponse];

/** A draft with graphs, of which the critic passed every part in the first round. */
export async function drafted(after: Files, before?: Files) {
  const cwd = folderWith(after);
  const session = before
    ? await folderSession({ cwd, before: folderWith(before), after: cwd, options: {} })
    : await checkSession({ cwd, paths: ["."], options: {} });
  const { draft, review } = await runReview(session, { rules });
  expect(review.verdict).toMatchObject({ iteration: 1, tracks: { graph: "pass" } });
  if (!draft.graphs) throw new Error("The draft has no graphs.");
  return { session, draft, review, views: draft.graphs.views };
}

export function edgesOf({ nodes, edges }: Graph): string[] {
  const labels = new Map(nodes.map(({ id, label }) => [id, label]));
  return edges.map(({ from, kind, to }) => `${labels.get(from)} ${kind} ${labels.get(to)}`).sort();
}

export const marksOf = ({ nodes }: Graph) => nodes.flatMap(({ mark, label }) => (mark ? `${mark} ${label}` : []));
