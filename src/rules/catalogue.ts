import { compatibilityRules } from "./compatibility/index.ts";
import { documentationRules } from "./documentation/index.ts";
import { envelopeRules } from "./envelope/index.ts";
import { exampleRules } from "./examples/index.ts";
import { graphRules } from "./graph/index.ts";
import { judgementRules } from "./judgement/index.ts";
import { lifecycleRules } from "./lifecycle/index.ts";
import { longRunningRules } from "./long-running/index.ts";
import { namingRules } from "./naming/index.ts";
import { operationRules } from "./operations/index.ts";
import { pathRules } from "./paths/index.ts";
import type { Rule } from "./rule.ts";
import { schemaRules } from "./schemas/index.ts";
import { securityRules } from "./security/index.ts";
import { generalStatements } from "./statements/index.ts";
import { suppressionRules } from "./suppressions/index.ts";
import { typeSpecRules } from "./typespec/index.ts";
import { validityRules } from "./validity/index.ts";
import { versioningRules } from "./versioning/index.ts";

export const catalogue: readonly Rule[] = [
  ...validityRules,
  ...securityRules,
  ...pathRules,
  ...compatibilityRules,
  ...lifecycleRules,
  ...graphRules,
  ...envelopeRules,
  ...operationRules,
  ...longRunningRules,
  ...schemaRules,
  ...namingRules,
  ...documentationRules,
  ...suppressionRules,
  ...versioningRules,
  ...typeSpecRules,
  ...judgementRules,
  ...generalStatements,
  ...exampleRules,
];
