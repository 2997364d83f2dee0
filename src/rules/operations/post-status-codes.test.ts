import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, widgetPath } from "../sample.ts";
import { postStatusCodes as rule } from "./post-status-codes.ts";

const answers = (value: unknown) => ({ at: ["paths", `${widgetPath}/turn`, "post", "responses"], value });
const schema = model("Gear");

test("201 is reported", async () => {
  expect(await linesFound(rule, answers({ 201: {} }))).toEqual(['"201": {}']);
});

test("a result is either there or not", async () => {
  expect(await linesFound(rule, answers({ 200: { schema }, 204: {} }))).toEqual(['"204": {}']);
});

test("204 has no body", async () => {
  expect(await linesFound(rule, answers({ 204: { schema } }))).toEqual(['"schema": {']);
});

test("204 alone is fine", async () => {
  expect(await linesFound(rule, answers({ 204: {} }))).toEqual([]);
});

test("a long-running action may have a result", async () => {
  expect(await linesFound(rule, answers({ 200: { schema }, 202: {} }))).toEqual([]);
});

test("an empty 200 where a long-running action lacks its 202 is left to the rule about 202", async () => {
  const longRunning = { at: ["paths", `${widgetPath}/turn`, "post", "x-ms-long-running-operation"], value: true };
  expect(await linesFound(rule, answers({ 200: {} }), longRunning)).toEqual([]);
  expect(await linesFound(rule, answers({ 200: {}, 202: {} }), longRunning)).toEqual(['"200": {},']);
});
