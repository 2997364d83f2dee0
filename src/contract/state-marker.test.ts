import fc from "fast-check";
import { expect, test } from "vitest";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { hazardsIn } from "../markdown/hygiene.ts";
import { InputError } from "./errors.ts";
import { readState, replaceState } from "./state-marker.ts";

const read = (body: string) => readState({ ours: true, body });
const stored = (json: string) => `Text\n\n<!-- countersign-state: ${json} -->`;
const lock = { run: 7, attempt: 1 };

test("a later release's version and fields survive a change", () => {
  const body = stored('{"schemaVersion":2,"later":[1],"lock":{"run":7,"attempt":1,"later":true}}');
  const changed = replaceState(body, { schemaVersion: 1, ...read(body), reruns: [] });
  expect(changed).toBe(stored('{"schemaVersion":2,"later":[1],"lock":{"run":7,"attempt":1,"later":true},"reruns":[]}'));
});

test("a damaged field costs no other, and damaged JSON still marks the summary", () => {
  expect(read(stored('{"head":5,"lock":{"run":7,"attempt":1}}'))).toEqual({ schemaVersion: 1, lock });
  expect(read(stored("{oops"))).toEqual({ schemaVersion: 1 });
});

test("a marker counts only in our own comment and on its last line", () => {
  const body = replaceState("Text", { schemaVersion: 1, lock });
  expect(read(`${body.replaceAll("\n", "\r\n")}\r\n`)?.lock).toEqual(lock);
  expect(readState({ ours: false, body })).toBeUndefined();
  expect(read(`${body}\nMore`)).toBeUndefined();
  expect(read(body.replace("\n\n", " "))).toBeUndefined();
});

test("a state that would not fit is refused, not cut", () => {
  expect(() => replaceState("a".repeat(65_530), { schemaVersion: 1 })).toThrow(InputError);
});

test("any reason comes back as it was, from a marker that stays one comment", () => {
  fc.assert(
    fc.property(hostileText, (reason) => {
      const state = { schemaVersion: 1, waivers: [{ id: "a123456789", by: "maintainer", reason }] };
      const body = replaceState(stored("{}"), state);
      expect(read(body)).toEqual(state);
      expect(hazardsIn(body)).toEqual([]);
    }),
    seeded(300),
  );
});

test("any stored JSON reads as a state", () => {
  const fields = fc.dictionary(
    fc.constantFrom("schemaVersion", "lock", "waivers", "saved", "__proto__"),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fields), (json) => {
      expect(read(stored(JSON.stringify(json).replaceAll(">", "")))?.schemaVersion).toBeGreaterThanOrEqual(1);
    }),
    seeded(300),
  );
});
