import { code } from "../../api/phrases.ts";
import { nameOf } from "../../source/paths.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

const forClients = [
  "client",
  "operationGroup",
  "access",
  "usage",
  "convenientAPI",
  "protocolAPI",
  "clientNamespace",
  "override",
];

export const clientCustomization = declarationRule({
  id: "TSP-CLIENT-CUSTOMIZATION",
  title: "What is only for SDKs stands in `client.tsp`",
  statement:
    "Decorators that shape only SDKs, such as `@access` or a `@clientName` for one language, stand in `client.tsp`, so that the rest of the project describes the service alone.",
  fix: "Move it to `client.tsp`, written with `@@`.",
  severity: "warning",
  category: "tooling",
  isFor: isAzure,
  example: propertyExample('@clientName("Teeth", "csharp")\n  toothCount?: int32;', "toothCount?: int32;"),
  judge(declaration, project) {
    const renames = project.decorators(declaration, "clientName").filter(({ args }) => args.length > 1);
    const on = [...renames, ...forClients.flatMap((name) => project.decorators(declaration, name))].find(
      (decorator) => !/client|back-?compat/i.test(nameOf(project.sourceOf(decorator).document.file)),
    );
    return on && { on, message: `${code(declaration.path)} has ${code(`@${on.name}`)} outside \`client.tsp\`.` };
  },
});
