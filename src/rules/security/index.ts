import { azureAuth } from "./azure-auth.ts";
import { azureAuthRequired } from "./azure-auth-required.ts";
import { passwordIsAnnotated } from "./password-is-annotated.ts";
import { secretInResponse } from "./secret-in-response.ts";
import { secretIsMarked } from "./secret-is-marked.ts";

export const securityRules = [secretInResponse, secretIsMarked, passwordIsAnnotated, azureAuth, azureAuthRequired];
