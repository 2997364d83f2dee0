import { patchBodyIsOptional } from "./patch-body-is-optional.ts";

export const operationRules = [patchBodyIsOptional];
