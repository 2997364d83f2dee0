import { trackedHasDelete } from "./tracked-has-delete.ts";

export const lifecycleRules = [trackedHasDelete];
