import { code, listOf } from "../../api/phrases.ts";
import { projectRule } from "./project-rule.ts";
import { emitterConfig, sampleConfig, sourceExample } from "./sample.ts";
import { isArm, mentionsIn, violationOn } from "./sources.ts";

export const serviceDeclared = projectRule({
  id: "TSP-SERVICE-DECLARED",
  title: "The service's namespace is declared in full",
  statement:
    "A project has a namespace with `@service` and `@versioned`, and in Resource Manager with `@armProviderNamespace` too.",
  fix: "Add the decorator to the namespace in `main.tsp`.",
  severity: "blocking",
  example: [
    { file: sampleConfig, bad: emitterConfig, good: emitterConfig },
    ...sourceExample(
      "@service\nnamespace Contoso.Widgets;",
      "@service\n@versioned(Versions)\n@armProviderNamespace\nnamespace Contoso.Widgets;",
    ),
  ],
  judge(project, report) {
    const namespaces = project.declarations.filter(({ kind }) => kind === "namespace");
    const has = (name: string) => namespaces.some((namespace) => project.decorator(namespace, name));
    const own = project.service ?? project.main?.declarations.findLast(({ kind }) => kind === "namespace");
    // Without a config, or with a library's mark, it is a shared folder and no service.
    if (!own || !project.isWhole || !project.config || has("armLibraryNamespace")) return;
    const missing = ["service", "versioned", ...(isArm(project) ? ["armProviderNamespace"] : [])].filter(
      (name) => !has(name),
    );
    if (missing.length === 0) return;
    report({
      ...violationOn(project, own),
      because: missing.map((name) => mentionsIn(project, name)),
      detail: missing.join(" "),
      message: `${code(own.namespace)} lacks ${listOf(missing.map((name) => `@${name}`))}.`,
    });
  },
});
