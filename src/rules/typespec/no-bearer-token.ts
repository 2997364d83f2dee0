import { code } from "../../api/phrases.ts";
import { argumentOf } from "../../api/typespec/members.ts";
import type { Project } from "../../api/typespec/project.ts";
import { once } from "../../contract/maps.ts";
import type { Declaration, Expression } from "../../source/typespec.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";
import { textOf } from "./sources.ts";
import { isReadOnly } from "./strings.ts";

/** Each property that a request's body can carry, with the declarations that lead to it. */
const requestProperties = once((project: Project) => {
  const routes = new Map<Declaration, Declaration[]>();
  const enter = (type: Expression | undefined, route: Declaration[]) => {
    for (const part of type?.parts ?? []) enter(part, route);
    const model = type?.kind === "reference" ? project.resolve(type.name) : undefined;
    if (model && !routes.has(model)) routes.set(model, route);
  };
  for (const declaration of project.declarations) {
    const [base] = declaration.bases;
    if (declaration.kind === "operation" && base) {
      if (/Action/.test(base.name)) enter(argumentOf(base, 1, "Request"), [declaration]);
      if (/CreateOr|Patch/.test(base.name)) enter(argumentOf(base, 0, "Resource"), [declaration]);
      if (/Patch/.test(base.name)) enter(argumentOf(base, 1, "PatchModel"), [declaration]);
    }
    if (project.decorator(declaration, "body") && declaration.parent?.kind === "operation")
      enter(declaration.type, [declaration]);
  }
  for (const [declaration, route] of routes) {
    const onward = [...route, declaration];
    for (const type of [declaration.type, ...declaration.bases]) enter(type, onward);
    for (const member of declaration.members) if (!isReadOnly(project, member)) routes.set(member, onward);
  }
  return routes;
});

const action = (property: string) =>
  `model SyncRequest {\n  ${property}\n}\n\ninterface Gears {\n  sync is ArmResourceActionSync<Gear, SyncRequest, void>;\n}`;

export const noBearerToken = declarationRule({
  id: "TSP-NO-BEARER-TOKEN",
  title: "Requests carry no bearer token",
  statement:
    "No request body holds an OAuth access, bearer or refresh token, even as a `@secret`: the service could then act as the caller anywhere that the token is valid.",
  fix: "Use a managed identity, or a reference to a secret in a key vault.",
  severity: "blocking",
  category: "security",
  perspective: "security",
  heuristic: true,
  example: sourceExample(action("@secret\n  accessToken: string;"), action("identityId: armResourceIdentifier;")),
  judge(declaration, project) {
    const { kind, name, type } = declaration;
    const isToken =
      /(access|bearer|refresh|oauth2?)_?token$/i.test(name) && !/personal|^(use|is|has|enable)[A-Z]/.test(name);
    const route =
      kind === "property" && isToken && type?.name === "string"
        ? requestProperties(project).get(declaration)
        : undefined;
    return (
      route && {
        because: route.map((step) => textOf(project, step)),
        message: `${code(name)} sends a token in the body of ${code(route[0]?.path ?? "")}.`,
      }
    );
  },
});
