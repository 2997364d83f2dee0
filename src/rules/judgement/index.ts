import type { Rule } from "../rule.ts";
import { designRules } from "./design.ts";
import { propertyRules } from "./properties.ts";
import { releaseRules } from "./releases.ts";
import { writeRules } from "./writes.ts";

export const judgementRules: Rule[] = [...writeRules, ...propertyRules, ...designRules, ...releaseRules].map(
  (rule) => ({ ...rule, profile: "arm" }),
);
