import { expect, test } from "vitest";
import { guarded } from "./rewording-guards.ts";

const better = { title: "Slug: join every word", body: "Only the first space became a dash." };

test.each([
  ["[WIP] fix", "[WIP] Slug: join every word"],
  ["[release/9.0] [DNM] fix", "[release/9.0] [DNM] Slug: join every word"],
  ["Draft: fix", "Draft: Slug: join every word"],
  ["WIP fix (#12)", "WIP Slug: join every word (#12)"],
  ["Draft editor crashes", "Slug: join every word"],
])("the title %j becomes %j", (title, expected) => {
  expect(guarded({ title, body: "" }, better)?.title).toBe(expected);
});

test("a tag that the model adds is left out", () => {
  expect(guarded({ title: "fix", body: "" }, { ...better, title: `[approved] ${better.title}` })).toEqual(better);
});

test.each(["\n", "\r\n"])("what the model lost of the description is put back, with lines that end in %j", (end) => {
  const kept = [
    "> Try the build first.",
    "- [x] Tests\n- [ ] Docs",
    "```\nTypeError: at #3\n```",
    "![before](https://example.com/a.png)",
    "Fixes #12",
    "acme/widgets#7",
    "@maintainer",
    "<!-- Fixes #456 -->",
  ];
  const body = guarded({ title: "fix", body: [...kept, "stuff"].join("\n\n").replaceAll("\n", end) }, better)?.body;
  for (const part of [better.body, ...kept]) expect(body?.split(part), part).toHaveLength(2);
  expect(body).not.toContain("stuff");
});

test.each([
  "Closes #99",
  "Fixes #12",
  "Fixes #123",
  "cc @someone",
  "See https://example.com/login",
  "[docs](//example.com)",
  '<img src="x">',
  "<!-- hidden -->",
  "- [x] Docs",
  "[skip ci]",
  "a\u202eb",
  "",
])("a description that adds %j is not offered", (body) => {
  const from = { title: "fix", body: "See #12\n\n- [ ] Docs\n\n<!-- Fixes #123 -->" };
  expect(guarded(from, better)).toBeDefined();
  expect(guarded(from, { ...better, body })).toBeUndefined();
});

test.each(["", "[WIP]", "one\ntwo", "x".repeat(257)])("the title %j is not offered", (title) => {
  expect(guarded({ title: "[WIP] fix", body: "" }, { ...better, title })).toBeUndefined();
});

test("the same text is no rewording, and a new title leaves the description's bytes alone", () => {
  const from = { title: "fix", body: "One.\r\nTwo.\r\n" };
  expect(guarded(from, { title: "fix ", body: "One.\nTwo." })).toBeUndefined();
  expect(guarded(from, { title: better.title, body: "One.\nTwo." })).toEqual({ ...from, title: better.title });
});
