import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasCorpus, projectRoot } from "../../test/support/corpus.ts";
import { historyCases, services, sessionFor } from "../../test/support/corpus-sessions.ts";
import { drafted, rules } from "../../test/support/graphs.ts";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { leak } from "../../test/support/leak.ts";
import { sampleWith } from "../../test/support/rule-tester.ts";
import type { Graph, Views } from "../contract/graph.ts";
import { eachView } from "../contract/views.ts";
import { mermaidText } from "../markdown/mermaid.ts";
import { runReview } from "../stages/review.ts";
import { diagramsOf } from "./diagrams.ts";

function parsed(sources: readonly string[]): { error?: string }[] {
  const parser = join(projectRoot, "test/support/mermaid-parser.js");
  return JSON.parse(execFileSync(process.execPath, [parser], { input: JSON.stringify(sources), encoding: "utf8" }));
}

const sourcesOf = (views: Views) => Object.values(diagramsOf({ produced: true, views })).filter(Boolean);

test("no name breaks a diagram or adds to it", async () => {
  const odd = [
    ...["", "end", '"] --> x["', "direction TB", "%%{init: {}}%%", "style n1 fill:#f00;", "fa:fa-user", "$$x$$"],
    ...["click n1 href", "a|b", "n1@{ shape: circle }", "x".repeat(5000), "accTitle: x", "#quot;", "ﬂ°°35¶ß"],
    ...fc.sample(hostileText, seeded(60)),
  ];
  const { views } = await drafted(sampleWith(leak()), sampleWith());
  const named = (text: string) =>
    eachView((view) => ({
      nodes: views[view].nodes.map((node) => ({ ...node, label: text, group: text, detail: text })),
      edges: views[view].edges.map((edge) => ({ ...edge, label: text })),
    }));
  const [broken, ...results] = parsed([
    'graph TD\n  a["x"y"]',
    ...["plain", ...odd].flatMap((text) => sourcesOf(named(text))),
  ]);
  expect(broken?.error).toContain("Parse error");
  expect(results[0]).toEqual({ nodes: 1, edges: 0 });
  expect(results).toEqual(
    Array(odd.length + 1)
      .fill(results.slice(0, 4))
      .flat(),
  );
});

test("markup in a name is shown as text", () => {
  expect(mermaidText("Widgets_Get /pets/{id}")).toBe("Widgets_Get /pets/{id}");
  expect(mermaidText("<b>__a__</b>\n`")).toBe("#60;b#62;#95;#95;a#95;#95;#60;/b#62; #96;");
});

test("a diagram that Mermaid would refuse for its size is reduced to counts", () => {
  const place = { kind: "resource", side: "head", file: "a.json", pointer: "" } as const;
  const nodes = Array.from({ length: 200 }, (_, index) => ({ ...place, id: `${index}`, label: "?".repeat(70) }));
  const [source] = sourcesOf(eachView((): Graph => ({ nodes, edges: [] })));
  expect(source).toContain("200 resources");
});

test.skipIf(!hasCorpus)("in the corpus, the critic agrees with every graph and Mermaid accepts it", async () => {
  const sources: string[] = [];
  for (const name of [...services, ...historyCases]) {
    const { review } = await runReview(await sessionFor(name), { rules });
    expect(review.verdict, name).toMatchObject({ iteration: 1, fabricated: [], likelyMisses: [] });
    expect(review.graphsProduced, name).not.toBe("degraded");
    sources.push(...Object.values(review.graphs).filter(Boolean));
  }
  expect(sources.length).toBeGreaterThan(80);
  expect(parsed(sources).filter(({ error }) => error)).toEqual([]);
});
