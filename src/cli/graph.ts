import { InputError } from "../contract/errors.ts";
import type { View } from "../contract/graph.ts";
import { printable } from "../report/terminal.ts";
import { checkSession } from "../stages/local.ts";
import { runReview } from "../stages/review.ts";

const views: Record<string, View> = {
  resource: "resource",
  operation: "operation",
  sensitivedata: "sensitiveData",
  versiondelta: "versionDelta",
};

function viewNamed(name: string): View {
  const view = Object.entries(views).find(([key]) => key === name.toLowerCase().replaceAll("-", ""))?.[1];
  if (view === "versionDelta") {
    throw new InputError("The version delta needs two versions: `countersign review --format markdown` draws it.");
  }
  if (!view) throw new InputError(`There is no view \`${name}\`. Choose resource, operation or sensitive-data.`);
  return view;
}

/** One view as Mermaid source, or all of them as Markdown. */
export default async function graph(paths: string[], flags: { view?: string; config?: string }): Promise<number> {
  const chosen = flags.view === undefined ? undefined : viewNamed(flags.view);
  const session = await checkSession({ cwd: process.cwd(), paths, configFile: flags.config, options: {} });
  const { review } = await runReview(session, { rules: [] });
  const problems = review.unreviewed.map(({ file, reason }) => `${file}: ${reason}`);
  if (!review.graphsProduced) {
    const why = problems.length > 0 ? problems : ["`countersign check` says why a file cannot be read as one."];
    throw new InputError([`There is no API spec to draw in ${paths.join(", ")}.`, ...why].join("\n"));
  }
  const drawn = Object.entries(review.graphs).filter(([view, source]) => source && view === (chosen ?? view));
  const blocks = drawn.map(([view, source]) => (chosen ? source : `## ${view}\n\n\`\`\`mermaid\n${source}\`\`\`\n`));
  process.stdout.write(blocks.join("\n"));
  const remarks = [...problems, ...review.notes, ...(drawn.length === 0 ? ["There is nothing to draw."] : [])];
  for (const remark of remarks) console.error(printable(remark));
  return problems.length > 0 || review.graphsProduced === "degraded" ? 3 : 0;
}
