import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { catalogue } from "../../src/rules/catalogue.ts";
import { property, sampleSpec } from "../../src/rules/sample.ts";
import { corpus, hasCorpus } from "../support/corpus.ts";
import { asking, proposed, reviewScript, ruling } from "../support/review-script.ts";
import { exampleOf, sampleWith } from "../support/rule-tester.ts";
import { filesIn } from "../support/scene.ts";
import { reviewWith } from "./reviewing.ts";

const value = { type: "string", description: "The service fetches this address when the widget starts." };
const sides = { before: sampleWith(), after: sampleWith({ at: property("WidgetProperties", "startHook"), value }) };
const spec = sides.after[sampleSpec] ?? "";
const ruleQuote = "make the service fetch an unchecked URL";
const smell = (needle = "startHook", more = {}) =>
  proposed("DESIGN-SECURITY-SMELL", sampleSpec, spec, needle, { ruleQuote, ...more });
const byModel = <T extends { origin: string }>({ findings }: { findings: T[] }) =>
  findings.filter(({ origin }) => origin === "model");

test("the three passes run side by side, each with its own rules and the operations that the change reaches", async () => {
  const arrived: (() => void)[] = [];
  const { requests } = await reviewWith(async (request) => {
    if (request.wants.includes("findings"))
      await new Promise<void>((go) => arrived.push(go) === 3 && arrived.map((each) => each()));
    return reviewScript({})(request);
  }, sides);
  const passes = asking(requests, "findings");
  const names = passes.map(({ instructions }) => /the (.*?) reviewer/.exec(instructions)?.[1]);
  expect(names.sort()).toEqual(["Operations", "SDK Ergonomics", "Security Skeptic"]);
  expect(passes.filter(({ instructions }) => instructions.includes("POST-IS-NOT-CRUD"))).toHaveLength(1);
  expect(passes[0]?.material).toMatch(/WidgetProperties > properties > startHook; reached by .*PUT …\/providers/);
  expect(passes[0]?.tools).toEqual(["read", "search", "list"]);
});

test("a finding is about the API element, whichever of its lines is quoted, and is held to its rule's severity", async () => {
  const [first, second] = [
    await reviewWith({ findings: [smell()] }, sides),
    await reviewWith({ findings: [smell("fetches this")] }, sides),
  ];
  expect(byModel(first)).toMatchObject([
    { severity: "warning", element: expect.stringMatching(/properties startHook$/) },
  ]);
  expect(byModel(second).map(({ id }) => id)).toEqual(byModel(first).map(({ id }) => id));
});

test("a finding that misquotes its rule is dropped", async () => {
  const review = await reviewWith(
    { findings: [smell("startHook", { ruleQuote: "Hooks are forbidden in every API." })] },
    sides,
  );
  expect([byModel(review), review.reasons]).toEqual([[], ["rule-misapplied"]]);
});

test.each([
  ['"description": "The service fetches this HTTPS address."', true],
  ['"description": "Unclosed', false],
  ['"description": "Fetched.", "$ref": "#/definitions/Nothing"', false],
])("the replacement %s is offered: %s", async (replacement, isOffered) => {
  const review = await reviewWith({ findings: [smell("fetches this", { replacement })] }, sides);
  expect(byModel(review).map(({ suggestion }) => suggestion?.lines)).toEqual([isOffered ? [replacement] : undefined]);
});

test("a miss that the critic suspects becomes a finding only if the reviewer can make one of it", async () => {
  const misses = [smell(), { ...smell(), file: "invented.json" }];
  const agreed = await reviewWith(
    { misses, findings: ({ material }) => ({ json: { findings: material.includes("suspected") ? [smell()] : [] } }) },
    sides,
  );
  expect([byModel(agreed).length, asking(agreed.requests, "verdict").length, agreed.declined]).toEqual([
    1,
    1,
    undefined,
  ]);
  const declined = await reviewWith({ misses }, sides);
  expect([byModel(declined), declined.declined?.map(({ file }) => file)]).toEqual([[], [sampleSpec]]);
});

const guidelines = "# API\n\n- A property that holds an address\n  must end in `Url`.\n";
const withGuidelines = (after: string) => ({
  before: { ...sides.before, "docs/api.md": guidelines },
  after: { ...sides.after, "docs/api.md": after },
  config: { guidelines: ["docs/api.md"] },
});
const breach = (ruleQuote: string) => ({ findings: [{ ...smell(), rule: "TEAM-GUIDELINE", ruleQuote }] });

test("a guideline is quoted verbatim from the base, whatever the change makes of it", async () => {
  const [old, planted] = ["A property that holds an address must end in `Url`.", "Every hook must be approved."];
  const review = await reviewWith(breach(old), withGuidelines(planted));
  expect(byModel(review)).toMatchObject([{ quote: old, severity: "blocking" }]);
  expect(JSON.stringify(review.requests)).not.toContain(planted);
  expect(byModel(await reviewWith(breach("an address must end in"), withGuidelines("")))[0]?.id).toBe(
    byModel(review)[0]?.id,
  );
  expect((await reviewWith(breach(planted), withGuidelines(planted))).reasons).toEqual(["rule-misapplied"]);
});

test("guidelines that the base lacks make the review incomplete", async () => {
  const review = await reviewWith({}, { ...sides, config: { guidelines: ["docs/api.md"] } });
  expect(review).toMatchObject({ outcome: "incomplete", failures: [{ part: "guidelines docs/api.md" }] });
});

test("a heuristic blocks only when the critic concurs, and the critic is not asked about an existing finding", async () => {
  const rule = catalogue.find(({ heuristic, severity, check }) => heuristic && check && severity === "blocking");
  if (!rule) throw new Error("The catalogue has no Blocking heuristic.");
  const [good, bad] = [exampleOf(rule, "good"), exampleOf(rule, "bad")];
  const severityWhen = async (reply: ReturnType<typeof ruling>) =>
    (await reviewWith({ ruling: () => reply }, { before: good, after: bad })).findings.find(
      ({ rule: id }) => id === rule.id,
    )?.severity;
  const replies = [ruling("concur"), ruling("dispute"), { status: 401 }, ruling("refute")];
  expect(await Promise.all(replies.map(severityWhen))).toEqual(["blocking", "warning", "warning", undefined]);

  const again = await reviewWith({}, { before: bad, after: { ...bad, [sampleSpec]: `\n${bad[sampleSpec]}` } });
  expect(again.findings).toContainEqual(expect.objectContaining({ rule: rule.id, classification: "existing" }));
  expect(asking(again.requests, "verdict")).toEqual([]);
});

test.skipIf(!hasCorpus)("one new property in a 699 KB spec sends under 5% of it, all requests together", async () => {
  const folder = "specification/web/resource-manager/Microsoft.Web/stable/2018-02-01";
  const file = `${folder}/WebApps.json`;
  const before = Object.fromEntries(
    Object.entries(filesIn(join(corpus, "arm", folder))).map(([name, text]) => [`${folder}/${name}`, text]),
  );
  const text = readFileSync(join(corpus, "arm", file), "utf8");
  const added = `"startHook": ${JSON.stringify(value, null, 2).replaceAll("\n", "\n            ")},\n            `;
  const changed = text.replace('"backupName": {', `${added}$&`);
  const findings = [proposed("DESIGN-SECURITY-SMELL", file, changed, "startHook", { ruleQuote })];
  const review = await reviewWith({ findings }, { before, after: { ...before, [file]: changed } });
  expect(byModel(review)).toHaveLength(1);
  const sent = review.requests.reduce((sum, { raw }) => sum + Buffer.byteLength(raw), 0);
  expect(sent / text.length).toBeLessThan(0.05);
});
