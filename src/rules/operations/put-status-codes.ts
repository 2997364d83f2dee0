import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";
import { operationsBy } from "./kinds.ts";
import { reportStatusCodes } from "./status-codes.ts";

export const putStatusCodes: Rule = {
  id: "RPC-Put-V1-11",
  title: "PUT answers 200 and 201",
  statement:
    "A PUT declares 200 for a replaced resource and 201 for a new one, and no other success code: not 202, even when it is long-running.",
  fix: "Declare 200 and 201, both with the resource, and remove the other success codes.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PutResponseCodes"],
  example: [{ at: widget("put", "responses", "202"), bad: { description: "Accepted." } }],
  check(api, report) {
    for (const operation of operationsBy(api, "put"))
      reportStatusCodes(operation, { required: ["200", "201"] }, report);
  },
};
