import { property } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const typeChanged = breakRule(
  {
    id: "BREAKING-TYPE-CHANGED",
    title: "Types stay",
    statement:
      "A request still takes every type, format and variant that it took, null included; a response gives no other; and a discriminator keeps its name and its values.",
    fix: "Restore the type, and add a new property for the new one.",
    example: [{ at: property("WidgetProperties", "displayName", "type"), bad: "integer", good: "string" }],
  },
  onTheWire(
    "type-changed",
    "format-changed",
    "nullable-changed",
    "variant-removed",
    "variant-added",
    "discriminator-changed",
  ),
);
