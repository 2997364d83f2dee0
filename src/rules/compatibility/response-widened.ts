import { property } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const responseWidened = breakRule(
  {
    id: "BREAKING-RESPONSE-WIDENED",
    title: "Responses keep within their limits",
    statement: "No constraint on a response is removed or loosened, since clients rely on its limits.",
    fix: "Restore the constraint, or loosen it only in a new version.",
    example: [{ at: property("GearProperties", "toothCount", "minimum"), bad: 0, good: 3 }],
  },
  onTheWire("constraint-widened"),
);
