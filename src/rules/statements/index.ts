import type { Rule } from "../rule.ts";
import { codeRules } from "./code.ts";
import { biasFilters } from "./design.ts";
import { guidelineRule } from "./guideline.ts";

/** For a model, and not particular to Azure. */
export const generalStatements: Rule[] = [...codeRules, ...biasFilters, guidelineRule];
