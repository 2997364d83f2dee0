import type { Api } from "../../api/api.ts";
import type { Operation } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import { versionsOf } from "../../api/version.ts";
import { headerOf, operationsBy } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";
import { declaringHeader, lacksHeader } from "./accepted.ts";

const header = "Azure-AsyncOperation";

function beganBefore2025({ version, documents }: Api, { spec }: Operation): boolean {
  const names = version ? versionsOf(documents.tree, version.service).map(({ name }) => name) : [];
  return [...names, spec.root.at("info", "version").text ?? ""].some((name) => name < "2025");
}

export const hasAsyncOperationHeader: Rule = {
  id: "RPC-Async-V1-06",
  title: "A long-running operation has `Azure-AsyncOperation`",
  statement:
    "The first response of a long-running operation declares the `Azure-AsyncOperation` header, at which clients read its status and error.",
  fix: "Declare `Azure-AsyncOperation` under the response's `headers`.",
  severity: "blocking",
  lesser:
    "In a service that began before 2025, the first response of a long-running operation should declare the `Azure-AsyncOperation` header, at which clients read its status and error.",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [{ at: widget("put", "responses", "201", "headers", header), good: { type: "string", format: "uri" } }],
  check(api, report) {
    let isOld: boolean | undefined;
    for (const operation of operationsBy(api, "put", "patch", "post", "delete")) {
      const first = operation.response(operation.method === "put" ? "201" : "202");
      if (!operation.longRunning.isTrue || !first || operation.successes.some((response) => headerOf(response, header)))
        continue;
      // A 202 with no header at all is reported by RPC-Async-V1-07.
      if (first.code === "202" && !headerOf(first, "Location")) continue;
      isOld ??= beganBefore2025(api, operation);
      report({
        at: first.node,
        deciding: lacksHeader(first, header),
        because: operation.longRunning,
        operations: [operation],
        edits: declaringHeader(operation, first, header),
        lesser: isOld,
        // An older service polls by `Location` throughout: one habit, which a new operation only follows.
        ...(isOld && { element: "long-running operations" }),
        message: `The ${first.code} of ${code(operation.label)} has no ${code(header)} header.`,
      });
    }
  },
};
