import { extensionIsNotTracked } from "./extension-is-not-tracked.ts";
import { namesAreConstrained } from "./names-are-constrained.ts";
import { namespaceMatchesFolder } from "./namespace-matches-folder.ts";
import { operationsApi } from "./operations-api.ts";
import { pathSkipsNothing } from "./path-skips-nothing.ts";
import { productNames } from "./product-names.ts";
import { putPathAlternates } from "./put-path-alternates.ts";
import { scopeHasNoTwin } from "./scope-has-no-twin.ts";
import { singletonName } from "./singleton-name.ts";
import { tenantLevelIsJustified } from "./tenant-level-is-justified.ts";
import { trackedInResourceGroup } from "./tracked-in-resource-group.ts";
import { trackedNesting } from "./tracked-nesting.ts";
import { typeNames } from "./type-names.ts";

export const pathRules = [
  extensionIsNotTracked,
  namesAreConstrained,
  namespaceMatchesFolder,
  operationsApi,
  pathSkipsNothing,
  productNames,
  putPathAlternates,
  scopeHasNoTwin,
  singletonName,
  tenantLevelIsJustified,
  trackedInResourceGroup,
  trackedNesting,
  typeNames,
];
