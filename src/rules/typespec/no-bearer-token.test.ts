import { testCases } from "../../../test/support/typespec-tester.ts";
import { noBearerToken } from "./no-bearer-token.ts";

const resource = "model A is TrackedResource<P>;\nop put is ArmResourceCreateOrReplaceSync<A>;\n";
const login = "\nmodel Login {\nrefreshToken: string;\nnext: Login;\n}";

testCases(noBearerToken, [
  ["a token deep in a PUT", `${resource}model P { logins: Login[] }${login}`, "refreshToken: string;"],
  ["a token below what is read-only", `${resource}model P { @visibility(Lifecycle.Read) login: Login }${login}`],
  ["a token in a response", `op a is ArmResourceActionSync<A, void, Login>;${login}`],
  ["a paging token", `${resource}model P { skipToken: string }`],
]);
