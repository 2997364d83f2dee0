import { childHasList } from "./child-has-list.ts";
import { proxyHasDelete } from "./proxy-has-delete.ts";
import { resourceHasGet } from "./resource-has-get.ts";
import { trackedHasDelete } from "./tracked-has-delete.ts";
import { trackedHasLists } from "./tracked-has-lists.ts";
import { trackedHasPatch } from "./tracked-has-patch.ts";
import { trackedHasPut } from "./tracked-has-put.ts";

export const lifecycleRules = [
  childHasList,
  proxyHasDelete,
  resourceHasGet,
  trackedHasDelete,
  trackedHasLists,
  trackedHasPatch,
  trackedHasPut,
];
