import { property } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const requestNarrowed = breakRule(
  {
    id: "BREAKING-REQUEST-NARROWED",
    title: "Requests that were valid stay valid",
    statement:
      "No constraint on a request is added or tightened, since values that clients send today would be refused.",
    fix: "Restore the constraint, or apply the new one only in a new version.",
    example: [{ at: property("GearProperties", "toothCount", "maximum"), bad: 200, good: 500 }],
  },
  onTheWire("constraint-narrowed", "constraint-changed"),
);
