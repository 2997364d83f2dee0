import { gear } from "../sample.ts";
import { breakRule } from "./break-rule.ts";
import { isDroppedInNewVersion } from "./property-survives.ts";

export const sdkChanged = breakRule(
  {
    id: "BREAKING-SDK",
    title: "Generated SDKs keep compiling",
    statement:
      "What an SDK is generated from stays: operation ids, the order of required parameters, client names, models with their properties, types and enum values, and whether an operation is long-running or paged.",
    fix: "Restore it. To rename a model or a parameter in the spec alone, give it its old name with `x-ms-client-name`.",
    profile: "arm",
    example: [{ at: gear("get", "operationId"), bad: "Gears_Read", good: "Gears_Get" }],
  },
  (difference, comparison) => difference.breaks === "sdk" && !isDroppedInNewVersion(difference, comparison),
);
