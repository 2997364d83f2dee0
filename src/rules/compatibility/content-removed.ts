import { gear } from "../sample.ts";
import { breakRule, onTheWire } from "./break-rule.ts";

export const contentRemoved = breakRule(
  {
    id: "BREAKING-CONTENT-REMOVED",
    title: "Responses, bodies and media types stay",
    statement: "A success response, a response header, a body or a media type is not removed.",
    fix: "Restore it. Offer a new status or media type beside the old one.",
    example: [{ at: gear("delete", "responses", "204"), good: { description: "The gear does not exist." } }],
  },
  onTheWire("response-removed", "header-removed", "body-removed", "media-type-removed"),
);
