import { gear } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const parameterChanged = breakRule(
  {
    id: "BREAKING-PARAMETER-CHANGED",
    title: "Parameters stay as clients send them",
    statement: "A parameter is not removed, moved to another part of the request or serialised in another way.",
    fix: "Go on accepting the parameter as it was, and mark it `deprecated` if it is to go.",
    example: [{ at: gear("get", "parameters", "5"), good: { name: "$expand", in: "query", type: "string" } }],
  },
  onTheWire("parameter-removed", "parameter-replaced", "parameter-moved", "serialisation-changed"),
);
