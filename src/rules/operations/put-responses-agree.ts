import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";
import { operationsBy } from "./kinds.ts";
import { differenceOf } from "./model-difference.ts";

export const putResponsesAgree: Rule = {
  id: "RPC-Put-V1-29",
  title: "PUT returns one model with 200 and 201",
  statement: "A PUT returns the same properties whether it created the resource or replaced it.",
  fix: "Give both responses the resource's model.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["ConsistentResponseSchemaForPut", "ResponseSchemaSpecifiedForSuccessStatusCode"],
  example: [{ at: gear("put", "responses", "201", "schema"), bad: model("GearProperties"), good: model("Gear") }],
  check(api, report) {
    for (const operation of operationsBy(api, "put")) {
      const [replaced, created] = [operation.response("200"), operation.response("201")];
      if (!replaced || !created) continue;
      const [name, operations] = [code(operation.label), [operation]];
      const difference = created.schema && replaced.schema && differenceOf(created.schema, replaced.schema);
      if (difference) {
        const message = `${name} returns different models with 201 and 200: ${difference.text}.`;
        report({ at: created.schemaNode, deciding: difference.fact, operations, message });
      } else if (!created.schema !== !replaced.schema) {
        const [empty, full] = created.schema ? [replaced, created] : [created, replaced];
        const message = `${name} returns a body with ${code(full.code)}, but none with ${code(empty.code)}.`;
        report({ at: empty.schemaNode, because: full.schemaNode, operations, message });
      }
    }
  },
};
