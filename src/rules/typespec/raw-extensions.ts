import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { operationExample, propertyExample, sourceExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

type Row = [id: string, extension: string, value: string, instead: string, good: string];

const rows: Row[] = [
  ["TSP-EXT-MUTABILITY", "x-ms-mutability", '#["read"]', "`@visibility`", "@visibility(Lifecycle.Read)"],
  ["TSP-EXT-SECRET", "x-ms-secret", "true", "`@secret`", "@secret"],
  ["TSP-EXT-FLATTEN", "x-ms-client-flatten", "true", "`@flattenProperty`, or nothing in a new API", ""],
  ["TSP-EXT-ENUM", "x-ms-enum", '#{ name: "Kind" }', "a named `union` that includes `string`", ""],
  ["TSP-EXT-DISCRIMINATOR", "x-ms-discriminator-value", '"Spur"', "`@discriminator` on the base model", ""],
  ["TSP-EXT-LRO", "x-ms-long-running-operation", "true", "an asynchronous operation template", ""],
  [
    "TSP-EXT-AZURE-RESOURCE",
    "x-ms-azure-resource",
    "true",
    "`TrackedResource`, `ProxyResource` or `ExtensionResource`",
    "",
  ],
  ["TSP-EXT-PAGEABLE", "x-ms-pageable", '#{ nextLinkName: "nextLink" }', "`@list` or a list template", ""],
  ["TSP-NO-RAW-CLIENT-EXTENSIONS", "x-ms-client-name", '"teeth"', "`@clientName`", '@clientName("teeth")'],
];

const exampleOf = (extension: string, bad: string, good: string) => {
  const on = (target: string, goodTarget = target) =>
    [`${bad}\n  ${target}`, `${good && `${good}\n  `}${goodTarget}`] as const;
  if (extension.includes("long-running"))
    return operationExample(
      ...on("spin is ArmResourceActionSync<Gear, void, void>;", "spin is ArmResourceActionAsync<Gear, void, void>;"),
    );
  if (extension.includes("pageable")) return operationExample(...on("list is ArmResourceListByParent<Gear>;"));
  if (extension.includes("resource"))
    return sourceExample(`${bad}\nmodel Gear {}`, "model Gear is ProxyResource<GearProperties>;");
  if (extension.includes("discriminator"))
    return sourceExample(`${bad}\nmodel SpurGear extends Gear {}`, 'model SpurGear extends Gear {\n  kind: "Spur";\n}');
  return propertyExample(...on("cut?: string;", extension.includes("enum") ? "cut?: Kind;" : undefined));
};

export const rawExtensionRules = rows.map(([id, extension, value, instead, good]) =>
  declarationRule({
    id,
    title: `No raw \`${extension}\``,
    statement: `\`${extension}\` is not set with \`@extension\`, which reaches only the OpenAPI: SDKs are generated from the TypeSpec and never see it.`,
    fix: `Use ${instead}.`,
    severity: "blocking",
    category: "tooling",
    isFor: isAzure,
    example: exampleOf(extension, `@extension("${extension}", ${value})`, good),
    judge(declaration, project) {
      const isOurs = (name = "") => name === extension || name === `${extension}-options`;
      const on = project.decorators(declaration, "extension").find(({ args }) => isOurs(args[0]?.name));
      return on && { on, message: `${code(declaration.path)} sets ${code(extension)} by hand.` };
    },
  }),
);
