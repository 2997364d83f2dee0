import { expect, test } from "vitest";
import { drafted, rules } from "../../test/support/graphs.ts";
import { leak, leakLines } from "../../test/support/leak.ts";
import { sampleWith } from "../../test/support/rule-tester.ts";
import { Draft } from "../contract/draft.ts";
import type { GraphEdge, Views } from "../contract/graph.ts";
import { validate } from "../contract/validate.ts";
import { withoutParts } from "../contract/views.ts";
import { model, property } from "../rules/sample.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";
import { openSides } from "../source/workspace.ts";
import { critique, firstInputs } from "../stages/critique.ts";
import { ClaimChecker } from "./claims.ts";
import { checkGraphs } from "./graph.ts";

const subnet = { type: "string", "x-ms-arm-id-details": { allowedResources: [{ type: "Contoso.Nets/subnets" }] } };
const files = sampleWith(
  leak(),
  { at: property("GearProperties", "clientSecret"), value: { type: "string" } },
  { at: property("GearProperties", "subnet"), value: subnet },
);

const idOf = ({ nodes }: Views["resource"], label: string) => nodes.find((node) => node.label === label)?.id ?? "";

test("every edge fails with other ends, another kind, or without any one of its claims", async () => {
  const { session, draft, views } = await drafted(files);
  expect(() => validate(Draft, draft, "draft")).not.toThrow();
  const checker = new ClaimChecker(openSides(session));
  const survivors: GraphEdge[] = [];
  let tried = 0;
  for (const graph of Object.values(views)) {
    const sound = graph.edges;
    for (const edge of sound) {
      const mutants: GraphEdge[] = [
        { ...edge, from: edge.to, to: edge.from },
        { ...edge, to: "nowhere" },
        { ...edge, kind: edge.kind === "child" ? "serves" : "child" },
        ...edge.evidence.map((gone) => ({ ...edge, evidence: edge.evidence.filter((index) => index !== gone) })),
        ...sound
          .filter(({ to, from }) => to !== edge.to && from !== edge.from)
          .map(({ evidence }) => ({ ...edge, evidence })),
      ];
      for (const mutant of mutants) {
        graph.edges = [mutant];
        if (!checkGraphs(firstInputs(session, draft), [], checker).fabricated.includes(edge.id)) survivors.push(mutant);
        tried++;
      }
    }
    graph.edges = sound;
  }
  expect(tried).toBeGreaterThan(200);
  expect(survivors).toEqual([]);
});

test("a node under a name that is not its own is not drawn", async () => {
  const { session, draft, views } = await drafted(files);
  for (const node of [...views.resource.nodes, ...views.operation.nodes]) node.label = "Invented";
  const review = await critique(session, draft, { rules, rounds: 1 });
  expect(review.verdict?.tracks.graph).toBe("fail-fabrication");
  expect([review.graphs.resource, review.graphs.operation]).toEqual(["", ""]);
});

test("a fabricated edge takes the finding that rests on it along, and the graph is derived again", async () => {
  const { session, draft, views, review: sound } = await drafted(files);
  const secret = idOf(views.sensitiveData, "password");
  const edge = views.sensitiveData.edges.find(({ from }) => from === secret);
  Object.assign(edge ?? {}, { evidence: edge?.evidence.slice(0, 1) });
  const review = await critique(session, draft, { rules });
  expect(review.dropped).toMatchObject([{ reason: "graph-fabrication" }]);
  expect(leakLines(review)).toEqual(['new "clientSecret": {']);
  expect(review.declined).toMatchObject([{ rationale: expect.stringContaining("graph-fabrication") }]);
  expect(review.graphs).toEqual(sound.graphs);
});

test("a leak that the reviewer missed is reported, promoted, and checked in the next round", async () => {
  const { session, draft, review: sound } = await drafted(files, sampleWith());
  const forgetful = { ...draft, findings: draft.findings.slice(1) };
  const first = await critique(session, forgetful, { rules, rounds: 1 });
  expect(first.verdict).toMatchObject({
    tracks: { coverage: "request-expansion" },
    likelyMisses: [{ rule: secretInResponse.id, line: draft.findings[0]?.line }],
  });
  const review = await critique(session, forgetful, { rules });
  expect(leakLines(review)).toEqual(leakLines(sound));
  expect(review.verdict).toMatchObject({ iteration: 2, likelyMisses: [], tracks: { coverage: "approve" } });
});

test("a miss that the rule does not bear out is declined once, with the reason", async () => {
  const { session, draft } = await drafted(files);
  const blind = [{ ...secretInResponse, check: () => {} }];
  const review = await critique(session, { ...draft, findings: [] }, { rules: blind });
  expect(review.declined).toMatchObject(Array(2).fill({ rationale: expect.stringContaining("finds no violation") }));
  expect(review.verdict).toMatchObject({ iteration: 2, likelyMisses: [] });
});

test("the critic finds secrets in lists, shared strings and subtypes by itself", async () => {
  const { session, draft } = await drafted(
    sampleWith(
      { at: ["definitions", "Secret"], value: { type: "string", "x-ms-secret": true } },
      { at: property("WidgetProperties", "codes"), value: { type: "array", items: model("Secret") } },
      { at: ["definitions", "GearProperties", "discriminator"], value: "kind" },
      { at: ["definitions", "Cog"], value: { allOf: [model("GearProperties")], properties: { pin: model("Secret") } } },
    ),
  );
  const { verdict } = await critique(session, { ...draft, findings: [] }, { rules, rounds: 1 });
  expect(verdict?.likelyMisses.map(({ key }) => key.split("/").at(-1)).sort()).toEqual(["codes", "pin"]);
});

test.each([
  ["resource", "Contoso.Widgets/widgets/gears", true, 1],
  ["operation", "Gears_Get", true, 1],
  ["sensitiveData", "password", true, 2],
  ["operation", "Gears_Get", "downgraded", 0],
  ["sensitiveData", "password", "downgraded", 2],
] as const)("the %s graph without %s, produced: %s, has %i likely misses", async (view, label, produced, count) => {
  const { session, draft, views, review: sound } = await drafted(files);
  const thin = { ...draft, graphs: withoutParts({ produced, views }, [idOf(views[view], label)]) };
  const { verdict } = await critique(session, thin, { rules, rounds: 1 });
  expect([verdict?.likelyMisses.length, verdict?.tracks.graph]).toEqual([count, count > 0 ? "warn" : "pass"]);
  if (count > 0) expect((await critique(session, thin, { rules })).graphs).toEqual(sound.graphs);
});
