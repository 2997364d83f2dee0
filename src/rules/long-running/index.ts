import { provisioningStateIsReadOnly } from "./provisioning-state-is-read-only.ts";

export const longRunningRules = [provisioningStateIsReadOnly];
