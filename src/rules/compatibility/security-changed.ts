import { gear } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const securityChanged = breakRule(
  {
    id: "BREAKING-SECURITY-CHANGED",
    title: "Credentials that were enough stay enough",
    statement:
      "Every way in which a client could authenticate still works: no scheme goes or changes, no OAuth URL moves, and no scheme or scope is newly needed.",
    fix: "Keep the old requirement as an alternative until clients have moved.",
    example: [{ at: gear("get", "security"), bad: [{ azure_auth: ["user_impersonation", "gears.read"] }] }],
  },
  onTheWire("security-changed"),
);
