import { contentRemoved } from "./content-removed.ts";
import { conversionKeepsApi } from "./conversion-keeps-api.ts";
import { defaultChanged } from "./default-changed.ts";
import { enumValueAdded } from "./enum-value-added.ts";
import { enumValueRemoved } from "./enum-value-removed.ts";
import { operationRemoved } from "./operation-removed.ts";
import { parameterChanged } from "./parameter-changed.ts";
import { parentAdded } from "./parent-added.ts";
import { pathChanged } from "./path-changed.ts";
import { propertyRemoved } from "./property-removed.ts";
import { propertySurvives } from "./property-survives.ts";
import { requestNarrowed } from "./request-narrowed.ts";
import { requiredChanged } from "./required-changed.ts";
import { responseWidened } from "./response-widened.ts";
import { sdkChanged } from "./sdk-changed.ts";
import { securityChanged } from "./security-changed.ts";
import { typeChanged } from "./type-changed.ts";
import { versionExtended } from "./version-extended.ts";

/** In this order: an element that breaks in several ways is reported under the first. */
export const compatibilityRules = [
  operationRemoved,
  pathChanged,
  propertyRemoved,
  propertySurvives,
  requiredChanged,
  parameterChanged,
  contentRemoved,
  typeChanged,
  enumValueRemoved,
  enumValueAdded,
  requestNarrowed,
  responseWidened,
  defaultChanged,
  securityChanged,
  sdkChanged,
  parentAdded,
  versionExtended,
  conversionKeepsApi,
];
