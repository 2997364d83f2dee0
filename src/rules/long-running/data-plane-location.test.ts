import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { dataPlaneLocation as rule } from "./data-plane-location.ts";

const paths = { "/jobs": { post: { "x-ms-long-running-operation": true, responses: { 202: {} } } } };
const value = { openapi: "3.0.3", info: {}, paths };

test("it is reported on the response, in OpenAPI 3 too", async () => {
  expect(await linesFound(rule, { file: "jobs/data-plane/jobs.json", value })).toEqual(['"202": {}']);
});

test("a spec outside Azure's data plane is left alone", async () => {
  expect(await linesFound(rule, { file: "jobs/jobs.json", value })).toEqual([]);
});
