import { actionPath } from "./action-path.ts";
import { actionResultFits } from "./action-result-fits.ts";
import { creationIsByPut } from "./creation-is-by-put.ts";
import { deleteReturnsNothing } from "./delete-returns-nothing.ts";
import { deleteStatusCodes } from "./delete-status-codes.ts";
import { deleteTakesNoBody } from "./delete-takes-no-body.ts";
import { errorsAreDefault } from "./errors-are-default.ts";
import { getIsSynchronous } from "./get-is-synchronous.ts";
import { getStatusCodes } from "./get-status-codes.ts";
import { listHoldsOnlyAPage } from "./list-holds-only-a-page.ts";
import { listIsPaged } from "./list-is-paged.ts";
import { listItemIsTheResource } from "./list-item-is-the-resource.ts";
import { nameCheckIsBounded } from "./name-check-is-bounded.ts";
import { nameCheckIsCommon } from "./name-check-is-common.ts";
import { nameCheckShape } from "./name-check-shape.ts";
import { nextLinkIsAUri } from "./next-link-is-a-uri.ts";
import { noCustomQuery } from "./no-custom-query.ts";
import { patchBodyIsOptional } from "./patch-body-is-optional.ts";
import { patchCoversIdentity, patchCoversSku } from "./patch-covers-envelope.ts";
import { patchHasBody } from "./patch-has-body.ts";
import { patchHasNoReadOnly } from "./patch-has-no-read-only.ts";
import { patchKeepsIdentity } from "./patch-keeps-identity.ts";
import { patchMirrorsResource } from "./patch-mirrors-resource.ts";
import { patchStatusCodes } from "./patch-status-codes.ts";
import { pointGetHasNoQuery } from "./point-get-has-no-query.ts";
import { postStatusCodes } from "./post-status-codes.ts";
import { postTakesNoQuery } from "./post-takes-no-query.ts";
import { putResponsesAgree } from "./put-responses-agree.ts";
import { putStatusCodes } from "./put-status-codes.ts";
import { putTakesWhatItReturns } from "./put-takes-what-it-returns.ts";
import { secretActionIsAList } from "./secret-action-is-a-list.ts";
import { usageShape } from "./usage-shape.ts";
import { writesReturnTheResource } from "./writes-return-the-resource.ts";

export const operationRules = [
  actionPath,
  actionResultFits,
  creationIsByPut,
  deleteReturnsNothing,
  deleteStatusCodes,
  deleteTakesNoBody,
  errorsAreDefault,
  getIsSynchronous,
  getStatusCodes,
  listHoldsOnlyAPage,
  listIsPaged,
  listItemIsTheResource,
  nameCheckIsBounded,
  nameCheckIsCommon,
  nameCheckShape,
  nextLinkIsAUri,
  noCustomQuery,
  patchBodyIsOptional,
  patchCoversSku,
  patchCoversIdentity,
  patchHasBody,
  patchHasNoReadOnly,
  patchKeepsIdentity,
  patchMirrorsResource,
  patchStatusCodes,
  pointGetHasNoQuery,
  postStatusCodes,
  postTakesNoQuery,
  putResponsesAgree,
  putStatusCodes,
  putTakesWhatItReturns,
  secretActionIsAList,
  usageShape,
  writesReturnTheResource,
];
