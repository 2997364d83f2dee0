import { definition, model } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

const counted = { type: "object", properties: { toothCount: { type: "integer" } } };

export const parentAdded = breakRule(
  {
    id: "BREAKING-PARENT-ADDED",
    title: "A new parent declares nothing twice",
    statement:
      "A request model's `allOf` does not gain a parent that declares a property which another parent has. The same JSON may stay valid, but a generated client's type changes, and gets that field from two sides.",
    fix: "Declare the property in one parent only.",
    severity: "warning",
    example: [
      { at: definition("Toothed"), bad: counted, good: counted },
      { at: definition("Cut"), bad: counted },
      { at: definition("GearProperties", "allOf"), bad: [model("Toothed"), model("Cut")], good: [model("Toothed")] },
    ],
  },
  onTheWire("parent-added"),
);
