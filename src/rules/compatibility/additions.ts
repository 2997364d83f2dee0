import type { Kind } from "../../api/compatibility/change.ts";
import { differencesOf } from "../../api/compatibility/differences.ts";
import type { Comparison } from "../rule.ts";

const kinds: Kind[] = [
  "operation-added",
  "parameter-added",
  "body-added",
  "property-added",
  "response-added",
  "enum-value-added",
  "variant-added",
];

/** What a version that already exists gained without breaking anyone. */
export const additionsTo = (comparison: Comparison) =>
  comparison.relation === "same-version"
    ? differencesOf(comparison).filter(({ kind, breaks }) => !breaks && kinds.includes(kind))
    : [];

/** Handwritten specs gave way to what TypeSpec emits. */
export const isConversion = ({ before, after }: Comparison) =>
  after.specs.some(({ isGenerated }) => isGenerated) && !before.specs.some(({ isGenerated }) => isGenerated);
