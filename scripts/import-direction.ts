import { importsOf } from "./import-graph.ts";

/** The folders of src/. Imports point down; within a row they may point any way that makes no cycle. */
const ROWS = [
  ["cli", "actions"],
  ["stages"],
  ["plan"],
  ["report"],
  ["reviewer"],
  ["critic"],
  ["threads", "gate", "candidates"],
  ["rules"],
  ["api"],
  ["github"],
  ["model", "lintdiff", "markdown"],
  ["source"],
  ["contract"],
];

interface Edge {
  from: string;
  to: string;
  text: string;
}

const folderOf = (file: string) => /^src\/([^/]+)\//.exec(file)?.[1] ?? "";
const rowOf = (folder: string) => ROWS.findIndex((row) => row.includes(folder));

/** Tests, and the testers and fixtures that only they use, may import anything. The product may not import them. */
const isForTests = (file: string) => /(\.test|[./-](tester|fixtures?))\.ts$/.test(file);

function reaches(edges: readonly Edge[], from: string, goal: string): boolean {
  const reached = new Set([from]);
  for (const folder of reached) for (const edge of edges) if (edge.from === folder) reached.add(edge.to);
  return reached.has(goal);
}

function faultOf({ from, to }: Edge, sideways: readonly Edge[]): string | undefined {
  if (rowOf(to) < rowOf(from)) return "imports point down the list of folders";
  // A critic that shared code with the reviewer would repeat its mistakes.
  if (from === "critic" && rowOf(to) < rowOf("model")) return "the critic imports nothing above src/model/";
  if (rowOf(to) === rowOf(from) && reaches(sideways, to, from)) return "the two folders form a cycle";
  return undefined;
}

/** @param sources The text of each file, by its path from the project's root. */
export function importProblems(sources: Record<string, string>): string[] {
  const problems: string[] = [];
  const edges: Edge[] = [];
  for (const [file, text] of Object.entries(sources)) {
    const from = folderOf(file);
    if (isForTests(file)) continue;
    if (rowOf(from) < 0) problems.push(`${file} is in no folder of the list`);
    for (const target of importsOf(file, text)) {
      const edge = { from, to: folderOf(target), text: `${file} imports ${target}` };
      if (target === "package.json" || target.startsWith("examples/workflows/")) continue;
      if (isForTests(target) || !target.startsWith("src/")) problems.push(`${edge.text}: that is not product code`);
      else if (edge.to !== from) edges.push(edge);
    }
  }
  const sideways = edges.filter(({ from, to }) => rowOf(from) === rowOf(to));
  for (const edge of edges) {
    const fault = faultOf(edge, sideways);
    if (fault) problems.push(`${edge.text}: ${fault}`);
  }
  return problems;
}
