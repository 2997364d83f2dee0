import { actionTemplate } from "./action-template.ts";
import { actionVoid } from "./action-void.ts";
import { addedOnce } from "./added-once.ts";
import { armBaseTemplate } from "./arm-base-template.ts";
import { armOperations } from "./arm-operations.ts";
import { armResourceId } from "./arm-resource-id.ts";
import { arrayIdentifiers } from "./array-identifiers.ts";
import { clientCustomization } from "./client-customization.ts";
import { configEmit } from "./config-emit.ts";
import { configServiceDir } from "./config-service-dir.ts";
import { conversionRetiresAutorest } from "./conversion-retires-autorest.ts";
import { docComment } from "./doc-comment.ts";
import { linterRuleset } from "./linter-ruleset.ts";
import { noBearerToken } from "./no-bearer-token.ts";
import { noFlatten } from "./no-flatten.ts";
import { noNullable } from "./no-nullable.ts";
import { noOperationId } from "./no-operation-id.ts";
import { noRecord } from "./no-record.ts";
import { noUnknown } from "./no-unknown.ts";
import { numericType } from "./numeric-type.ts";
import { openUnion } from "./open-union.ts";
import { patchName } from "./patch-name.ts";
import { previewVersion } from "./preview-version.ts";
import { projectFiles } from "./project-files.ts";
import { rawExtensionRules } from "./raw-extensions.ts";
import { typeSpecRequired } from "./required.ts";
import { scalarType } from "./scalar-type.ts";
import { segmentCase } from "./segment-case.ts";
import { serviceDeclared } from "./service-declared.ts";
import { sizedInteger } from "./sized-integer.ts";
import { trackedWritable } from "./tracked-writable.ts";
import { unparsable } from "./unparsable.ts";
import { vaultById } from "./vault-by-id.ts";
import { versionDated } from "./version-dated.ts";
import { versionedChange } from "./versioned-change.ts";

export const typeSpecRules = [
  actionTemplate,
  actionVoid,
  addedOnce,
  armBaseTemplate,
  armOperations,
  armResourceId,
  arrayIdentifiers,
  clientCustomization,
  configEmit,
  configServiceDir,
  conversionRetiresAutorest,
  docComment,
  linterRuleset,
  noBearerToken,
  noFlatten,
  noNullable,
  noOperationId,
  noRecord,
  noUnknown,
  numericType,
  openUnion,
  patchName,
  previewVersion,
  projectFiles,
  ...rawExtensionRules,
  typeSpecRequired,
  scalarType,
  segmentCase,
  serviceDeclared,
  sizedInteger,
  trackedWritable,
  unparsable,
  vaultById,
  versionDated,
  versionedChange,
];
