import { Type } from "@sinclair/typebox";
import { Closed } from "../contract/common.ts";
import type { Finding } from "../contract/finding.ts";
import { asData } from "../model/data.ts";
import { rowLegend } from "../model/excerpts.ts";
import type { Model, Tool } from "../model/model.ts";
import { Attempt } from "./admit.ts";
import { findingLine } from "./material.ts";

export interface Brief {
  material: string;
  tools: readonly Tool[];
}

const howToEdit =
  `${rowLegend} Answer with edits, made in order. Each replaces \`find\`, which must stand exactly once in the file, ` +
  "without signs or line numbers. With a null `find`, `replace` is the whole file; with both null the file is deleted. " +
  "The `side` of a file's first edit is the text that you start from: `head` has the pull request's change, `base` " +
  "discards it. Files that you do not edit stay as at the head. Change product code only: a fix that touches a test, " +
  "a fixture, a manifest, a config file or a workflow is rejected. Fix the cause; never special-case a test's input.";

export async function askAlternatives(model: Model, brief: Brief, most: number): Promise<Attempt[]> {
  const { alternatives } = await model.ask({
    name: "alternatives",
    instructions:
      "A pull request tries to fix a problem. Work out the cause for yourself, without trusting its fix, and write up " +
      `to ${most} other fixes, each a different idea. The same tests will judge them all. Learn from any earlier ` +
      `attempt and do not repeat it. Give none if you have no different idea. ${howToEdit}`,
    schema: Closed({ alternatives: Type.Array(Attempt) }),
    ...brief,
  });
  return alternatives;
}

export async function askHardened(model: Model, brief: Brief): Promise<Attempt> {
  const { hardening } = await model.ask({
    name: "hardening",
    instructions:
      "Keep this pull request's approach, and mend the faults that the review has verified in it with the smallest " +
      `change that does so. ${howToEdit}`,
    schema: Closed({ hardening: Attempt.properties.edits }),
    ...brief,
  });
  return { idea: "The pull request, with the verified findings mended", edits: hardening };
}

/** The author of a fix is no judge of it: this asks in a fresh context, which sees the diff and not its idea. */
export async function askRemoved(critic: Model, tools: Brief["tools"], diff: string, findings: readonly Finding[]) {
  const { removed } = await critic.ask({
    name: "removed",
    instructions:
      "A review verified some faults in the head of a pull request, and a diff is to be applied to that head. Try to " +
      "show that each fault is still there afterwards. List the ids of those that are certainly gone.",
    material: [asData("the faults", findings.map(findingLine).join("\n")), asData("the diff", diff)].join("\n"),
    schema: Closed({ removed: Type.Array(Type.String()) }),
    tools,
  });
  return findings.map(({ id }) => id).filter((id) => removed.includes(id));
}
