import { acceptedHasLocation } from "./accepted-has-location.ts";
import { acceptedHasNoBody } from "./accepted-has-no-body.ts";
import { deleteAnswersAccepted, patchAnswersAccepted, postAnswersAccepted } from "./answers-accepted.ts";
import { isMarked } from "./is-marked.ts";
import { provisioningStateIsReadOnly } from "./provisioning-state-is-read-only.ts";
import { provisioningStateValues } from "./provisioning-state-values.ts";

export const longRunningRules = [
  acceptedHasLocation,
  acceptedHasNoBody,
  patchAnswersAccepted,
  deleteAnswersAccepted,
  postAnswersAccepted,
  isMarked,
  provisioningStateIsReadOnly,
  provisioningStateValues,
];
