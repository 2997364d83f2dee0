import { code } from "../../api/phrases.ts";
import { lastName } from "../../api/typespec/project.ts";
import type { Declaration } from "../../source/typespec.ts";
import { projectRule } from "./project-rule.ts";
import { sourceExample } from "./sample.ts";
import { mentionsIn, violationOn } from "./sources.ts";

const provider = "@armProviderNamespace\n@service\nnamespace Contoso.Widgets;";

export const armOperations = projectRule({
  id: "TSP-ARM-OPERATIONS",
  title: "The provider has an `Operations` interface",
  statement:
    "A Resource Manager project has an interface that extends `Azure.ResourceManager.Operations`; custom roles are built from that list.",
  fix: "Add `interface Operations extends Azure.ResourceManager.Operations {}`.",
  severity: "blocking",
  example: sourceExample(provider, `${provider}\n\ninterface Operations extends Azure.ResourceManager.Operations {}`),
  judge(project, report) {
    const { service, declarations, sources } = project;
    if (!service || !project.isWhole || !project.decorator(service, "armProviderNamespace")) return;
    const isList = ({ kind, name, bases }: Declaration) =>
      kind === "interface" && [name, ...bases.map((base) => lastName(base.name))].includes("Operations");
    // One provider can be split over several projects, of which one has the list.
    const isExcused = sources.some(({ suppressions }) =>
      suppressions.some((one) => one.code.endsWith("missing-operations-endpoint")),
    );
    if (isExcused || declarations.some(isList)) return;
    report({
      ...violationOn(project, service),
      because: [
        mentionsIn(project, "Operations"),
        mentionsIn(project, "missing-operations-endpoint"),
        mentionsIn(project, "armProviderNamespace"),
      ],
      message: `${code(`GET /providers/${service.namespace}/operations`)} is not declared.`,
    });
  },
});
