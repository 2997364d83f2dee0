import { definition } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const requiredChanged = breakRule(
  {
    id: "BREAKING-REQUIRED-CHANGED",
    title: "Requests need no more, and responses promise no less",
    statement:
      "Nothing that a client could leave out of a request becomes required, and nothing that a response always held becomes optional.",
    fix: "Keep a request's new input optional, with a default, and keep a response's required members required.",
    example: [{ at: definition("GearProperties", "required"), bad: ["toothCount"] }],
  },
  onTheWire("became-required", "became-optional", "required-property-added", "required-parameter-added"),
);
