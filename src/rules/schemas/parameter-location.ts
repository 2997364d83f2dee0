import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";

export const parameterLocation: Rule = {
  id: "PARAMETER-LOCATION",
  title: "A shared parameter says where it goes",
  statement:
    "A parameter under the top-level `parameters`, other than the subscription and the API version, has `x-ms-parameter-location`. Without it, SDKs make it a setting of the whole client.",
  fix: 'Add `"x-ms-parameter-location": "method"`.',
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["XmsParameterLocation"],
  example: [{ at: ["parameters", "GearName", "x-ms-parameter-location"], good: "method" }],
  check(api, report) {
    for (const node of api.specs.flatMap(({ root }) => root.get("parameters").children())) {
      const [name, location] = [node.get("name"), node.get("x-ms-parameter-location")];
      if (!name.text || location.exists || /^(subscription-?id|api-?version)$/i.test(name.text)) continue;
      report({
        at: location,
        because: name,
        message: `${code(name.text)} has no \`x-ms-parameter-location\`, so SDKs will set it on the client.`,
        edits: [{ at: location, value: "method" }],
      });
    }
  },
};
