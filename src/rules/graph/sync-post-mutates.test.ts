import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { gearPath, widgetPath } from "../sample.ts";
import { syncPostMutates as rule } from "./sync-post-mutates.ts";

const resize = `${widgetPath}/resize`;

test("a synchronous action that is named like an edit is reported", async () => {
  expect(await remarksOf(rule, operationAt(resize, "post"))).toEqual([expect.stringMatching(/^"post": .*`resize`/)]);
});

test("a long-running one is not", async () => {
  const longRunning = { at: ["paths", resize, "post", "x-ms-long-running-operation"], value: true };
  expect(await remarksOf(rule, operationAt(resize, "post"), longRunning)).toEqual([]);
});

test.each([`${widgetPath}/listKeys`, `${widgetPath}/settings`, `${widgetPath}/changePassword`, `${gearPath}/resize`])(
  "nor is a read, a change of credentials or an action on a proxy resource: %s",
  async (path) => {
    expect(await remarksOf(rule, operationAt(path, "post"))).toEqual([]);
  },
);
