import { property } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";
import { isDroppedInNewVersion } from "./property-survives.ts";

export const propertyRemoved = breakRule(
  {
    id: "BREAKING-PROPERTY-REMOVED",
    title: "Properties stay",
    statement: "A property that clients send or receive is not removed, and does not stop being writable or readable.",
    fix: "Keep it as it was and mark it `deprecated`; remove it in a later release.",
    example: [{ at: property("WidgetProperties", "displayName"), good: { type: "string" } }],
  },
  (difference, comparison) =>
    onTheWire("property-removed", "visibility-changed")(difference) && !isDroppedInNewVersion(difference, comparison),
);
