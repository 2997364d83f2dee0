import { additionalProperties } from "./additional-properties.ts";
import { apiVersionParameter } from "./api-version-parameter.ts";
import { bagNesting } from "./bag-nesting.ts";
import { bodyIsNamedModel } from "./body-is-named-model.ts";
import { clientFlatten } from "./client-flatten.ts";
import { commaSeparated } from "./comma-separated.ts";
import { commonTypesVersion } from "./common-types-version.ts";
import { computedIsReadOnly } from "./computed-is-read-only.ts";
import { createOnly } from "./create-only.ts";
import { defaultErrorResponse } from "./default-error-response.ts";
import { defaultIsDeclared } from "./default-is-declared.ts";
import { discriminator } from "./discriminator.ts";
import { enumExtensible } from "./enum-extensible.ts";
import { enumNameUnique } from "./enum-name-unique.ts";
import { enumNoEmptyValue } from "./enum-no-empty-value.ts";
import { enumOverBoolean } from "./enum-over-boolean.ts";
import { formatDetect } from "./format-detect.ts";
import { formatFitsType } from "./format-fits-type.ts";
import { identifiersExist } from "./identifiers-exist.ts";
import { integerHasFormat } from "./integer-has-format.ts";
import { integerRange } from "./integer-range.ts";
import { listedValues } from "./listed-values.ts";
import { nextLinkReadOnly } from "./next-link-read-only.ts";
import { objectHasType } from "./object-has-type.ts";
import { parameterLocation } from "./parameter-location.ts";
import { patternAllowlist } from "./pattern-allowlist.ts";
import { polymorphicArray } from "./polymorphic-array.ts";
import { readOnlyNotRequired } from "./read-only-not-required.ts";
import { refSiblings } from "./ref-siblings.ts";
import { schemalessObject } from "./schemaless-object.ts";
import { semanticType } from "./semantic-type.ts";
import { unusedDefinition } from "./unused-definition.ts";
import { uuidFormat } from "./uuid-format.ts";
import { writableCycle } from "./writable-cycle.ts";
import { writeOnly } from "./write-only.ts";

export const schemaRules = [
  additionalProperties,
  apiVersionParameter,
  bagNesting,
  bodyIsNamedModel,
  clientFlatten,
  commaSeparated,
  commonTypesVersion,
  computedIsReadOnly,
  createOnly,
  defaultErrorResponse,
  defaultIsDeclared,
  discriminator,
  enumExtensible,
  enumNameUnique,
  enumNoEmptyValue,
  enumOverBoolean,
  formatDetect,
  formatFitsType,
  identifiersExist,
  integerHasFormat,
  integerRange,
  listedValues,
  nextLinkReadOnly,
  objectHasType,
  parameterLocation,
  patternAllowlist,
  polymorphicArray,
  readOnlyNotRequired,
  refSiblings,
  schemalessObject,
  semanticType,
  unusedDefinition,
  uuidFormat,
  writableCycle,
  writeOnly,
];
