import { copiesAgree } from "./copies-agree.ts";
import { exampleHasOneOperation } from "./example-has-one-operation.ts";
import { exampleIsShort } from "./example-is-short.ts";
import { exampleIsUsed } from "./example-is-used.ts";
import { inlineExamplesFit } from "./inline-examples-fit.ts";
import { nextLinkIsFollowable } from "./next-link-is-followable.ts";
import { noFiller } from "./no-filler.ts";
import { noRealSecrets } from "./no-real-secrets.ts";
import { openEnumValues } from "./open-enum-values.ts";
import { payloadFits } from "./payload-fits.ts";
import { pollingHeaders } from "./polling-headers.ts";
import { resourceIdAgrees } from "./resource-id-agrees.ts";
import { responseEchoesRequest } from "./response-echoes-request.ts";
import { responsesAreShown } from "./responses-are-shown.ts";
import { titleFits } from "./title-fits.ts";
import { valuesFitFormats } from "./values-fit-formats.ts";

export const exampleRules = [
  copiesAgree,
  exampleHasOneOperation,
  exampleIsShort,
  exampleIsUsed,
  inlineExamplesFit,
  nextLinkIsFollowable,
  noFiller,
  noRealSecrets,
  openEnumValues,
  payloadFits,
  pollingHeaders,
  resourceIdAgrees,
  responseEchoesRequest,
  responsesAreShown,
  titleFits,
  valuesFitFormats,
];
