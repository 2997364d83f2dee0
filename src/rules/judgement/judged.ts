import type { Rule } from "../rule.ts";

/** A Resource Manager rule that no spec can settle, so that only a model applies it. */
export type Judged = Pick<Rule, "id" | "title" | "statement" | "fix" | "severity" | "category" | "perspective">;
