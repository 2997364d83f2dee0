import { arrayHasItems } from "./array-has-items.ts";
import { defaultInEnum } from "./default-in-enum.ts";
import { keyDuplicate } from "./key-duplicate.ts";
import { operationIdUnique } from "./operation-id-unique.ts";
import { parameterDuplicate } from "./parameter-duplicate.ts";
import { pathParameterUndeclared } from "./path-parameter-undeclared.ts";
import { pathParameterUnused } from "./path-parameter-unused.ts";
import { refRemote } from "./ref-remote.ts";
import { refUnresolved } from "./ref-unresolved.ts";
import { requiredUndeclared } from "./required-undeclared.ts";
import { securitySchemeUndefined } from "./security-scheme-undefined.ts";
import { specStructure } from "./spec-structure.ts";
import { specUnparsable } from "./spec-unparsable.ts";

export const validityRules = [
  arrayHasItems,
  defaultInEnum,
  keyDuplicate,
  operationIdUnique,
  parameterDuplicate,
  pathParameterUndeclared,
  pathParameterUnused,
  refRemote,
  refUnresolved,
  requiredUndeclared,
  securitySchemeUndefined,
  specStructure,
  specUnparsable,
];
