import { gear } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const operationRemoved = breakRule(
  {
    id: "BREAKING-OPERATION-REMOVED",
    title: "Operations stay",
    statement: "An operation, webhook or callback that clients use is not removed.",
    fix: "Keep it and mark it `deprecated`; remove it in a later release.",
    example: [
      { at: gear("head"), good: { operationId: "Gears_Exists", responses: { 204: { description: "It exists." } } } },
    ],
  },
  onTheWire("operation-removed"),
);
