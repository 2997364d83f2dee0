import { arrayNamePlural } from "./array-name-plural.ts";
import { modelNameUnique } from "./model-name-unique.ts";
import { modelNamedForType } from "./model-named-for-type.ts";
import { modelPascalCase } from "./model-pascal-case.ts";
import { namespacePascalCase } from "./namespace-pascal-case.ts";
import { operationIdForm } from "./operation-id-form.ts";
import { operationIdNounNotModel } from "./operation-id-noun-not-model.ts";
import { operationIdNounOnce } from "./operation-id-noun-once.ts";
import { operationIdVerb } from "./operation-id-verb.ts";
import { parameterNameDescriptive } from "./parameter-name-descriptive.ts";
import { pathNoVersion } from "./path-no-version.ts";
import { propertyCamelCase } from "./property-camel-case.ts";
import { scalarNameSingular } from "./scalar-name-singular.ts";

export const namingRules = [
  arrayNamePlural,
  modelNameUnique,
  modelNamedForType,
  modelPascalCase,
  namespacePascalCase,
  operationIdForm,
  operationIdNounNotModel,
  operationIdNounOnce,
  operationIdVerb,
  parameterNameDescriptive,
  pathNoVersion,
  scalarNameSingular,
  propertyCamelCase,
];
