import type { Case } from "../case.ts";
import { citations } from "./citations.ts";
import { protocolSafety } from "./protocol-safety.ts";
import { reportFormat } from "./report-format.ts";
import { sourceCode } from "./source-code.ts";
import { suppressions } from "./suppressions.ts";
import { triage } from "./triage.ts";
import { typeSpecRequired } from "./typespec-required.ts";

/** Made-up changes, model-labelled. */
export const suites: Record<string, Case[]> = {
  triage,
  "report-format": reportFormat,
  suppressions,
  "citations-and-parity": citations,
  "protocol-safety": protocolSafety,
  "typespec-required": typeSpecRequired,
  "source-code": sourceCode,
};
