import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";
import { lacksBody, operationsBy } from "./kinds.ts";
import { differenceOf } from "./model-difference.ts";

const ofModels = ["PutRequestResponseScheme", "PutRequestResponseSchemeArm"];

export const putTakesWhatItReturns: Rule = {
  id: "RPC-Put-V1-25",
  title: "PUT takes the model that it returns",
  statement:
    "A PUT has a request body, with the same properties as its response, so that a client can read a resource, change it and send it back.",
  fix: "Use one model for both, with `readOnly` and `x-ms-mutability` on what travels one way.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: [...ofModels, "RequestBodyMustExistForPutPatch", "PatchPropertiesCorrespondToPutProperties"],
  example: [{ at: gear("put", "parameters", "5", "schema"), bad: model("GearProperties"), good: model("Gear") }],
  check(api, report) {
    for (const operation of operationsBy(api, "put")) {
      const { body, result, label } = operation;
      const operations = [operation];
      const difference = body?.schema && result && differenceOf(body.schema, result);
      if (!body?.schema) {
        const message = `${code(label)} takes no body.`;
        report({ at: operation.node, deciding: lacksBody(operation), operations, message });
      } else if (difference) {
        const message = `${code(label)} does not take the model that it returns: ${difference.text}.`;
        report({ at: body.schemaNode, deciding: difference.fact, lintDiff: ofModels, operations, message });
      }
    }
  },
};
