import { code } from "../../api/phrases.ts";
import type { Json } from "../../source/json.ts";
import { headerOf } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { declaringHeader, lacksHeader } from "./accepted.ts";

const header = "Operation-Location";
const file = "widgets/data-plane/stable/2026-01-01/jobs.json";
const specWith = (headers: Json) => ({
  swagger: "2.0",
  info: { title: "Jobs", version: "2026-01-01" },
  paths: {
    "/jobs": {
      post: { "x-ms-long-running-operation": true, responses: { 202: { description: "Started.", headers } } },
    },
  },
});

export const dataPlaneLocation: Rule = {
  id: "LRO-OPERATION-LOCATION",
  title: "A data-plane operation is polled at `Operation-Location`",
  statement:
    "In an Azure data-plane spec, the 202 of a long-running operation declares the `Operation-Location` header.",
  fix: "Declare `Operation-Location` under the response's `headers`.",
  severity: "blocking",
  category: "long-running",
  perspective: "sdk",
  profile: "openapi",
  example: [
    { file, bad: specWith({ Location: { type: "string" } }), good: specWith({ [header]: { type: "string" } }) },
  ],
  check(api, report) {
    for (const operation of api.operations) {
      const accepted =
        operation.longRunning.isTrue && /(^|\/)data-plane\//.test(operation.spec.file) && operation.response("202");
      if (!accepted || headerOf(accepted, header)) continue;
      report({
        at: accepted.node,
        deciding: lacksHeader(accepted, header),
        because: operation.longRunning,
        operations: [operation],
        edits: declaringHeader(operation, accepted, header),
        message: `The 202 of ${code(operation.label)} has no ${code(header)} header.`,
      });
    }
  },
};
