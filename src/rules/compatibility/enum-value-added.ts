import { property } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const enumValueAdded = breakRule(
  {
    id: "BREAKING-ENUM-VALUE-ADDED",
    title: "Closed enums in responses do not grow",
    statement:
      "A closed enum in a response gains no value, since clients that were built for the old list may refuse it.",
    fix: "Return the value only in a new version. Declare an enum that will grow as open, with `x-extensible-enum` or `modelAsString: true`.",
    example: [
      {
        at: property("GearProperties", "cut"),
        bad: { type: "string", enum: ["Spur", "Helical", "Bevel"] },
        good: { type: "string", enum: ["Spur", "Helical"] },
      },
    ],
  },
  onTheWire("enum-value-added"),
);
