import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { type Files, folderWith } from "../../test/support/files.ts";
import { sampleWith } from "../../test/support/rule-tester.ts";
import { property, sampleSpec, widget } from "../rules/sample.ts";
import { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { lintDiff, lintDiffSeverities } from "./lint.ts";

const documentsOf = (files: Files) => new Documents(new FolderTree(folderWith(files), true));
const withGuid = { at: property("GearProperties", "batch"), value: { type: "string", format: "uuid" } };

test("both engines run, and give the rule, its severity, the file and the path", async () => {
  const documents = documentsOf(sampleWith(withGuid, { at: widget("delete") }));
  const { messages, failed } = await lintDiff(documents, [sampleSpec]);
  expect(failed).toEqual([]);
  const error = { severity: "error", file: sampleSpec };
  expect(messages).toContainEqual(
    expect.objectContaining({ ...error, rule: "GuidUsage", path: [...withGuid.at, "format"] }),
  );
  expect(messages).toContainEqual(
    expect.objectContaining({ ...error, rule: "AllTrackedResourcesMustHaveDelete", path: ["definitions", "Widget"] }),
  );
  expect((await lintDiffSeverities()).size).toBe(162);
});

test("only the named rules run, and an unknown name is not reported as finished", async () => {
  const documents = documentsOf(sampleWith(withGuid, { at: widget("delete") }));
  const { messages, finished } = await lintDiff(documents, [sampleSpec], ["guidusage", "NoSuchRule"]);
  expect([messages.map(({ rule }) => rule), finished]).toEqual([["GuidUsage"], ["GuidUsage"]]);
});

test("folders with spaces and accents give the same messages", async () => {
  const files = sampleWith({ at: widget("delete") });
  const moved = Object.fromEntries(Object.entries(files).map(([file, text]) => [`é #1/${file}`, text]));
  const plain = await lintDiff(documentsOf(files), [sampleSpec]);
  const odd = await lintDiff(documentsOf(moved), [`é #1/${sampleSpec}`]);
  expect(odd.failed).toEqual([]);
  expect(odd.messages).toEqual(plain.messages.map((message) => ({ ...message, file: `é #1/${sampleSpec}` })));
});

test("a remote reference is never fetched, and the rules that it stops do not stop the others", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(JSON.stringify({ requests: ++requests })));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const $ref = `http://127.0.0.1:${(server.address() as AddressInfo).port}/types.json#/definitions/Widget`;
  const remote = { at: widget("put", "responses", "200", "schema"), value: { $ref } };
  const { messages, failed, finished } = await lintDiff(documentsOf(sampleWith(withGuid, remote)), [sampleSpec]);
  expect(requests).toBe(0);
  expect(messages.map(({ rule }) => rule)).toContain("GuidUsage");
  expect(failed.length).toBeGreaterThan(0);
  expect(failed.length + finished.length).toBe(162);
}, 30_000);
