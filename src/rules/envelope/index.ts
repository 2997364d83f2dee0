import { bagHasNoEnvelopeFields } from "./bag-has-no-envelope-fields.ts";
import { bagHasNoSystemData } from "./bag-has-no-system-data.ts";
import { bagRepeatsNothing } from "./bag-repeats-nothing.ts";
import { childIsNotInline } from "./child-is-not-inline.ts";
import { extendedLocationShape } from "./extended-location-shape.ts";
import { hasIdNameType } from "./has-id-name-type.ts";
import { isMarkedResource } from "./is-marked-resource.ts";
import { locationIsCreateOnly } from "./location-is-create-only.ts";
import { parentEmbedsNoChildren } from "./parent-embeds-no-children.ts";
import { privateLink } from "./private-link.ts";
import { proxyHasNoTags } from "./proxy-has-no-tags.ts";
import { referenceIsAnId } from "./reference-is-an-id.ts";
import { reusesCommonTypes } from "./reuses-common-types.ts";
import { rootFields } from "./root-fields.ts";
import { skuShape } from "./sku-shape.ts";
import { systemData } from "./system-data.ts";
import { zonesShape } from "./zones-shape.ts";

export const envelopeRules = [
  bagHasNoEnvelopeFields,
  bagHasNoSystemData,
  bagRepeatsNothing,
  childIsNotInline,
  extendedLocationShape,
  hasIdNameType,
  isMarkedResource,
  locationIsCreateOnly,
  parentEmbedsNoChildren,
  privateLink,
  proxyHasNoTags,
  referenceIsAnId,
  reusesCommonTypes,
  rootFields,
  skuShape,
  systemData,
  zonesShape,
];
