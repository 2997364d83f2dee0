import { secretInResponse } from "./secret-in-response.ts";

export const securityRules = [secretInResponse];
