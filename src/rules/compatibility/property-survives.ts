import type { Difference } from "../../api/compatibility/change.ts";
import type { Json } from "../../source/json.ts";
import type { Comparison } from "../rule.ts";
import { sampleSpec } from "../sample.ts";
import { breakRule } from "./break-rule.ts";

/** Azure's guidelines disagree on whether a new version may drop an optional property, so it does not block. */
export const isDroppedInNewVersion = ({ wasOptional }: Difference, { after, relation }: Comparison) =>
  !!wasOptional && after.isArm && relation !== "same-version";

const parts = (version: string, properties: Json) => ({
  swagger: "2.0",
  info: { title: "Parts", version },
  host: "management.azure.com",
  paths: {},
  definitions: { Part: { type: "object", properties } },
});
const [name, serial] = [{ type: "string" }, { type: "string" }];
const file = sampleSpec.replace("widgets.json", "parts.json");
const published = parts("2026-01-01", { name, serial });

export const propertySurvives = breakRule(
  {
    id: "ARG003",
    title: "Properties survive into a new version",
    statement:
      "A new API version keeps the optional properties of the last one, so that a template or a client can move to it without losing a setting.",
    fix: "Carry the property over, or confirm that it is dropped on purpose.",
    severity: "warning",
    profile: "arm",
    example: [
      { file, bad: published, good: published },
      { file: file.replace("2026-01-01", "2026-06-01"), bad: parts("2026-06-01", { name }) },
    ],
  },
  isDroppedInNewVersion,
);
