import { breakRule, onTheWire } from "./break-rule.ts";

export const pathChanged = breakRule(
  {
    id: "BREAKING-PATH-CHANGED",
    title: "Paths and methods stay",
    statement:
      "An operation keeps its path, its method and the protocols in its `schemes`, since clients go on calling the old ones.",
    fix: "Restore the old route. Add the new one beside it if it is needed.",
    example: [{ at: ["basePath"], bad: "/v2" }],
  },
  onTheWire("path-changed", "protocol-removed"),
);
