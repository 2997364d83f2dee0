import { deleteOnly } from "./delete-only.ts";
import { listHasGet } from "./list-has-get.ts";
import { nextLinkConsistent } from "./next-link-consistent.ts";
import { orphanedChild } from "./orphaned-child.ts";
import { parentHasGet } from "./parent-has-get.ts";
import { proxyHasList } from "./proxy-has-list.ts";
import { scopeMismatch } from "./scope-mismatch.ts";
import { syncPostMutates } from "./sync-post-mutates.ts";
import { unreachableOperation } from "./unreachable-operation.ts";

export const graphRules = [
  deleteOnly,
  listHasGet,
  nextLinkConsistent,
  orphanedChild,
  parentHasGet,
  proxyHasList,
  scopeMismatch,
  syncPostMutates,
  unreachableOperation,
];
