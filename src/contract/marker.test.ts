import fc from "fast-check";
import { expect, test } from "vitest";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { readFindingMarker } from "./finding-marker.ts";
import { criticVerdictMarker, eventMarker, replyMarker, reviewStateMarker } from "./marker.ts";
import { State } from "./state.ts";
import { readState, stateMarker } from "./state-marker.ts";
import { fits } from "./validate.ts";

const [head, id] = ["a".repeat(40), "b123456789"];

/** `text` with a stretch of it replaced, as by a careless edit. */
const damaged = (text: string) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(12), fc.oneof(hostileText, fc.constant("")))
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));

type Fields = Record<string, string | undefined>;
const markers: [string, { write(values: never): string; read(body: string): Fields | undefined }, Fields][] = [
  ["review-state", reviewStateMarker, { "critic-mode": "subagent", iteration: "1", pr: "acme/widgets#1" }],
  ["critic-verdict", criticVerdictMarker, { finding: "pass", graph: "na", coverage: "approve", iteration: "2" }],
  ["countersign-review", eventMarker, { event: "APPROVE", head }],
  ["countersign-reply", replyMarker, { says: "fixed", id }],
];

test.each(markers)("a damaged %s marker gives only fields that it could have written", (_name, marker, fields) => {
  const written = marker.write(fields as never);
  expect(marker.read(written)).toEqual(fields);
  fc.assert(
    fc.property(damaged(written), (body) => {
      const read = marker.read(body) ?? {};
      expect(marker.read(marker.write(read as never))).toEqual(read);
    }),
    seeded(500),
  );
});

test("a damaged state is no state, or one that fits the schema", () => {
  const waivers = [{ id, by: "maintainer", reason: "Fine" }];
  fc.assert(
    fc.property(damaged(stateMarker({ schemaVersion: 1, head, lock: { run: 7, attempt: 1 }, waivers })), (body) => {
      const state = readState({ ours: true, body });
      expect(state === undefined || fits(State, state)).toBe(true);
    }),
    seeded(500),
  );
});

test("a damaged finding marker is no marker, or has a text for each id and thread", () => {
  const written = `<!-- posted-by: countersign | rule: R-1 | findings: [{"id":"${id}","claims":[]}] | replaces: ["T"] -->`;
  expect(readFindingMarker({ ours: true, body: written })).toMatchObject({ findings: [{ id }], replaces: ["T"] });
  fc.assert(
    fc.property(damaged(written), (body) => {
      const { findings = [], replaces = [] } = readFindingMarker({ ours: true, body }) ?? {};
      for (const text of [...findings.map((finding) => finding.id), ...replaces]) expect(text).toBeTypeOf("string");
    }),
    seeded(500),
  );
});
