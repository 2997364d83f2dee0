import { inlineMisfitsOf } from "../../api/examples/misfits.ts";
import type { Rule } from "../rule.ts";
import { reportMisfits } from "./misfit.ts";

const answering = (example: number | string) => ({
  openapi: "3.1.0",
  info: { title: "Gears", version: "1" },
  paths: {
    "/gear": {
      get: {
        responses: {
          200: {
            content: {
              "application/json": {
                schema: { properties: { teeth: { type: "integer" } } },
                example: { teeth: example },
              },
            },
          },
        },
      },
    },
  },
});

export const inlineExamplesFit: Rule = {
  id: "EX-INLINE",
  title: "Inline examples fit their schemas",
  statement: "The JSON `example` or `examples` of a request or response body fit the schema beside them.",
  fix: "Correct the example, or the schema if the example shows what the service really does.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "any",
  example: [{ file: "openapi.json", bad: answering("many"), good: answering(24) }],
  async check(api, report) {
    reportMisfits(await inlineMisfitsOf(api), report);
  },
};
