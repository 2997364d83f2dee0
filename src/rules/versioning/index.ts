import { datedLater } from "./dated-later.ts";
import { defaultTagStable } from "./default-tag-stable.ts";
import { infoVersion } from "./info-version.ts";
import { previewAge } from "./preview-age.ts";
import { specLayout } from "./spec-layout.ts";
import { gaFolder, previewFolder, privateFolder } from "./stage-folders.ts";
import { tagHasOperations } from "./tag-has-operations.ts";
import { tagOneVersion } from "./tag-one-version.ts";

export const versioningRules = [
  datedLater,
  defaultTagStable,
  infoVersion,
  previewAge,
  specLayout,
  gaFolder,
  previewFolder,
  privateFolder,
  tagHasOperations,
  tagOneVersion,
];
