import { definition } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const enumValueRemoved = breakRule(
  {
    id: "BREAKING-ENUM-VALUE-REMOVED",
    title: "Enum values stay",
    statement: "A value that a client could send is not removed from its enum.",
    fix: "Keep the value, and say in the description that it is deprecated.",
    example: [{ at: definition("Color", "enum"), bad: ["Red", "Green"], good: ["Red", "Green", "Blue"] }],
  },
  onTheWire("enum-value-removed"),
);
