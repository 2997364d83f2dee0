import fc from "fast-check";
import { expect, test } from "vitest";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { file, findingWith, head } from "../../test/support/posting.ts";
import { hazardsIn } from "../markdown/hygiene.ts";
import type { Claim } from "./claim.ts";
import type { Finding } from "./finding.ts";
import { findingMarker, readFindingMarker } from "./finding-marker.ts";
import { criticVerdictMarker, reviewStateMarker } from "./marker.ts";

const valued = (value: unknown): Claim => ({ kind: "value", side: "head", file, pointer: "/a", value });
const write = (fields: Partial<Finding>, context = {}) =>
  findingMarker([findingWith(fields)], { head, claims: [valued(1)], criticRan: true, replaces: [], ...context });
const read = (body: string) => readFindingMarker({ ours: true, body });
const { id } = findingWith();

test("the fields stand in their fixed order", () => {
  expect(write({ downstreamRule: "R3017", override: { by: "maintainer", reason: "a | b" } })).toBe(
    `<!-- posted-by: countersign | rule: RULE-1 | severity: blocking | classification: new | critic: override | head-sha: ${head}` +
      ` | downstream-rule: R3017 | override-reason: "a \\u007c b"` +
      ` | findings: [{"id":"${id}","file":"${file}","claims":[{"kind":"value","pointer":"/a","value":1}]}] -->`,
  );
});

test("what cannot be said is left out, and the id is always kept", () => {
  expect(write({}, { head: null, criticRan: false })).toContain("critic: unknown | findings:");
  expect(write({ confidence: "low" })).toContain("critic: warn");
  const degraded = write({ rule: "a --> b", id });
  expect(degraded).toContain("countersign | telemetry: degraded | reason: rule-id-missing");
  expect(read(degraded)?.findings).toMatchObject([{ id }]);
  expect(write({ override: { by: "a", reason: "a".repeat(2000) } })).toContain("reason: override-reason-truncated");
  expect(read(write({ file: "a".repeat(9000) }))?.findings).toEqual([{ id, claims: [] }]);
});

test("a large claim gives way to one that it implies", () => {
  const marker = write({}, { claims: [valued("a".repeat(100_000))] });
  expect(read(marker)?.findings[0]?.claims).toEqual([{ kind: "present", side: "head", file, pointer: "/a" }]);
});

test("a marker counts only in our own comment and on its last line", () => {
  expect(readFindingMarker({ ours: false, body: write({}) })).toBeUndefined();
  expect(read(`\`\`\`\n${write({})}\n\`\`\``)).toBeUndefined();
  expect(read(`> ${write({})}`)).toBeUndefined();
});

test("a later release's fields and claims are passed over", () => {
  const later = write({}).replace('"kind":"value"', '"kind":"later"').replace(" -->", " | later: 1 -->");
  expect(read(later)).toEqual({
    rule: "RULE-1",
    severity: "blocking",
    findings: [{ id, file, claims: [] }],
    replaces: [],
  });
});

test("any claim comes back as it was, from a marker that stays one comment", () => {
  fc.assert(
    fc.property(hostileText, hostileText, (value, rule) => {
      const marker = write(
        { rule, override: { by: "a", reason: value } },
        { claims: [valued(value)], replaces: [value] },
      );
      expect(read(marker)).toMatchObject({ findings: [{ claims: [valued(value)] }], replaces: [value] });
      expect(hazardsIn(marker)).toEqual([]);
    }),
    seeded(300),
  );
});

test("any stored findings read as a list", () => {
  const entry = fc.record({ id: fc.string(), claims: fc.jsonValue() });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.array(entry)), (json) => {
      const marker = read(`<!-- posted-by: countersign | findings: ${JSON.stringify(json).replaceAll(">", "")} -->`);
      expect(marker?.findings.flatMap(({ claims }) => claims)).toEqual([]);
    }),
    seeded(300),
  );
});

test("a first-line marker writes and reads only the values that it knows", () => {
  const marker = reviewStateMarker.write({ "critic-mode": "subagent", iteration: 2, pr: "a --> b" });
  expect(marker).toBe("<!-- review-state: critic-mode=subagent | iteration=2 | pr=unknown -->");
  expect(reviewStateMarker.read(`${marker}\r\nText`)).toEqual({ "critic-mode": "subagent", iteration: "2" });
  expect(reviewStateMarker.read(`Text\n${marker}`)).toBeUndefined();
  expect(criticVerdictMarker.read("<!-- critic-verdict: finding=fine | graph=na -->")).toEqual({ graph: "na" });
});
