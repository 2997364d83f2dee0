import { code } from "../../api/phrases.ts";
import { argumentOf } from "../../api/typespec/members.ts";
import { lastName } from "../../api/typespec/project.ts";
import { declarationRule } from "./declaration-rule.ts";
import { operationExample } from "./sample.ts";

export const actionVoid = declarationRule({
  id: "TSP-ACTION-VOID",
  title: "An action without a body takes `void`",
  statement:
    "An action that takes no request body says so with `void`. With `{}`, clients have to send an empty object.",
  fix: "Replace `{}` with `void`.",
  severity: "blocking",
  category: "operations",
  example: operationExample(
    "spin is ArmResourceActionSync<Gear, {}, SpinResult>;",
    "spin is ArmResourceActionSync<Gear, void, SpinResult>;",
  ),
  judge({ kind, path, bases: [base] }) {
    const request =
      kind === "operation" && base && lastName(base.name).startsWith("ArmResourceAction")
        ? argumentOf(base, 1, "Request")
        : undefined;
    if (request?.kind !== "model" || request.parts.length > 0) return undefined;
    return { message: `${code(path)} takes an empty object as its body.`, rewrite: [request, "void"] };
  },
});
