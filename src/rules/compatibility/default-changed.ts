import { property } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const defaultChanged = breakRule(
  {
    id: "BREAKING-DEFAULT-CHANGED",
    title: "Defaults stay",
    statement:
      "The default of a request's parameter or property is not changed or removed, since a client that leaves it out would get something else.",
    fix: "Restore the default.",
    example: [{ at: property("GearProperties", "toothCount", "default"), bad: 24, good: 12 }],
  },
  onTheWire("default-changed"),
);
