import { acceptedHasLocation } from "./accepted-has-location.ts";
import { acceptedHasNoBody } from "./accepted-has-no-body.ts";
import { deleteAnswersAccepted, patchAnswersAccepted, postAnswersAccepted } from "./answers-accepted.ts";
import { dataPlaneLocation } from "./data-plane-location.ts";
import { finalStateVia } from "./final-state-via.ts";
import { hasAsyncOperationHeader } from "./has-async-operation-header.ts";
import { isMarked } from "./is-marked.ts";
import { pollingQuery } from "./polling-query.ts";
import { provisioningStateIsReadOnly } from "./provisioning-state-is-read-only.ts";
import { provisioningStateValues } from "./provisioning-state-values.ts";
import { resultsOutliveTheResource } from "./results-outlive-the-resource.ts";

export const longRunningRules = [
  acceptedHasLocation,
  acceptedHasNoBody,
  patchAnswersAccepted,
  deleteAnswersAccepted,
  postAnswersAccepted,
  dataPlaneLocation,
  finalStateVia,
  hasAsyncOperationHeader,
  isMarked,
  pollingQuery,
  provisioningStateIsReadOnly,
  provisioningStateValues,
  resultsOutliveTheResource,
];
