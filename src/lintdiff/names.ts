/** The ids by which older readmes name the rules that they most often suppress. */
const oldIds = new Map(
  Object.entries({
    R1001: "OperationIdNounVerb",
    R1003: "ListInOperationName",
    R2001: "AvoidNestedProperties",
    R2003: "ValidFormats",
    R2016: "PatchBodyParametersSchema",
    R2017: "PutRequestResponseScheme",
    R2020: "RequiredPropertiesMissingInResourceModel",
    R2063: "OperationIdNounConflictingModelNames",
    R2066: "PostOperationIdContainsUrlVerb",
    R3006: "BodyTopLevelProperties",
    R3016: "DefinitionsPropertiesNamesCamelCase",
    R3017: "GuidUsage",
    R3018: "EnumInsteadOfBoolean",
    R3019: "ArmResourcePropertiesBag",
    R3026: "TrackedResourcePatchOperation",
    R4005: "UniqueXmsEnumName",
    R4007: "DefaultErrorResponseSchema",
    R4009: "RequiredReadOnlySystemData",
    R4010: "RequiredDefaultResponse",
    R4011: "DeleteOperationResponses",
    R4013: "IntegerTypeMustHaveFormat",
    R4014: "AllResourcesMustHaveGetOperation",
    R4015: "NestedResourcesMustHaveListOperation",
    R4016: "TopLevelResourcesListByResourceGroup",
    R4017: "TopLevelResourcesListBySubscription",
    R4019: "GetCollectionResponseSchema",
    R4037: "MissingTypeObject",
    R4041: "XmsIdentifierValidation",
  }),
);

/** The same for every way of writing one rule's name. */
export const ruleKeyOf = (code: string) => (oldIds.get(code.toUpperCase()) ?? code).toLowerCase();

export const namesRule = (code: string, ...rules: readonly string[]) =>
  rules.some((rule) => ruleKeyOf(rule) === ruleKeyOf(code));

/** The rules that only warn. Listed here, and tested against the linter, so that asking does not load it. */
export const warningRules = `AllProxyResourcesShouldHaveDelete AllResourcesMustHaveGetOperation AvoidMsdnReferences
  AvoidNestedProperties DeleteInOperationName DeprecatedXmsCodeGenerationSetting EnumInsteadOfBoolean
  GetInOperationName HttpsSupportedScheme ImplementPrivateEndpointAPIs InvalidSkuModel
  LatestVersionOfCommonTypesMustBeUsed LicenseHeaderMustNotBeSpecified ListInOperationName
  LocationMustHaveXmsMutability LongRunningOperationsOptionsValidator MissingSegmentsInNestedResourceListOperation
  NonApplicationJsonType OperationIdNounConflictingModelNames OperationSummaryOrDescription PageableOperation
  ParameterDescription ParameterNotDefinedInGlobalParameters ParameterNotUsingCommonTypes PatchInOperationName
  PatchSkuProperty PostOperationIdContainsUrlVerb PreviewVersionOverOneYear PutInOperationName
  RequiredReadOnlySystemData ReservedResourceNamesModelAsEnum SchemaDescriptionOrTitle
  SummaryAndDescriptionMustNotBeSame TenantLevelAPIsNotAllowed UniqueXmsExample XmsClientNameParameter
  XmsClientNameProperty XmsExamplesRequired XmsIdentifierValidation XmsPageableListByRGAndSubscriptions`.split(/\s+/);

/** Whether one of a rule's counterparts checks the fault that this finding of the rule is about. */
export const mayReport = (name: string, { lintDiff }: { lintDiff?: string[] }) => lintDiff?.includes(name) ?? true;
