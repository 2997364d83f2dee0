import type { Api } from "../../api/api.ts";
import type { Fact } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { routeOf, type Step } from "../../api/routes.ts";
import type { Schema } from "../../api/schema.ts";
import { isMarkedSecret, secretLayers } from "../../api/secret-names.ts";
import { isLeak, type SecretRoute, secretsOf } from "../../api/secrets.ts";
import type { Spec } from "../../api/spec.ts";
import { secretRule } from "../../contract/secrecy.ts";
import { isList } from "../../source/json.ts";
import type { Rule, Violation } from "../rule.ts";
import { property } from "../sample.ts";
import { asksForSecret, isDescribedAsWithheld, isSecretByTypeAlone, mayBePublicKey } from "./secret-intent.ts";

const shortestOf = (routes: readonly SecretRoute[]) =>
  routes.map((route) => ({ route, length: routeOf(route.step).length })).sort((a, b) => a.length - b.length)[0]?.route;

/** The operations that take the shown route come first, since only they have it at that place. */
function describe(shown: SecretRoute, routes: readonly SecretRoute[]): string {
  const route = routeOf(shown.step);
  const labelsOf = (isSame: boolean) =>
    routes.filter(({ step }) => (routeOf(step) === route) === isSame).map(({ operation }) => operation.label);
  const others = labelsOf(false);
  return `${listOf(labelsOf(true))} at ${code(route)}${others.length > 0 ? `, and also by ${listOf(others)}` : ""}`;
}

const isReadable = (property: Schema): Fact => [property.fact("writeOnly"), property.fact("x-ms-mutability")];

/** The properties on the way to a step. Opening one of them is as much a new leak as adding the secret. */
const ownersOf = ({ from }: Step): Schema[] =>
  from ? [...(from.name === undefined ? [] : [from.schema]), ...ownersOf(from)] : [];

/** The edits that let a property travel in requests only. Plain Swagger has no word for that. */
function keepingIn({ node }: Schema, { dialect }: Spec, { isArm }: Api): Violation["edits"] {
  if (dialect !== "2.0") return node.ref && dialect === "3.0" ? [] : [{ at: node.get("writeOnly"), value: true }];
  const mutability = node.get("x-ms-mutability");
  const writes = isList(mutability.value) ? mutability.value.filter((use) => use !== "read") : ["create", "update"];
  const marks = [
    { at: node.get("x-ms-secret"), value: true },
    { at: mutability, value: writes },
  ];
  return isArm ? marks : [];
}

export const secretInResponse: Rule = {
  id: secretRule,
  title: "Responses hold no secrets",
  statement:
    "GET, LIST, PUT and PATCH never return a secret, since anyone who may read the resource would get it. Only a POST action, which has a permission of its own, may.",
  fix: "Mark it `writeOnly: true`, or take it out of the response model.",
  severity: "blocking",
  lesser:
    "A secret should stay out of the models that GET, PUT and PATCH return, even where its description says that it is withheld, the path exists to hand it out, only the `format: password` of a shared type marks it, or it is an API key that may be public. Tools go by the schema, and a GET may be cached.",
  category: "security",
  perspective: "security",
  profile: "any",
  lintDiff: ["XMSSecretInResponse"],
  example: [
    {
      at: property("WidgetProperties", "adminPassword"),
      bad: { type: "string", description: "Signs in to the console." },
      good: {
        type: "string",
        description: "Signs in to the console.",
        "x-ms-secret": true,
        "x-ms-mutability": ["create", "update"],
      },
    },
  ],
  check(api, report) {
    for (const { name, request, response } of secretsOf(api)) {
      const leaks = response.filter(isLeak);
      const [shortest, takenIn] = [shortestOf(leaks), shortestOf(request)];
      if (!shortest) continue;
      const { schema } = shortest.step;
      const layers = secretLayers(name, schema) ?? [];
      // ARM has one way to hand out a secret, and its tools read only the marks.
      const isWithheld = !api.isArm && isDescribedAsWithheld(schema);
      const isAskedFor = !api.isArm && leaks.every(({ operation }) => asksForSecret(operation.path, name));
      const isDoubtful = !api.isArm && isSecretByTypeAlone(name, layers);
      const isIntended = isAskedFor || isDoubtful || (!api.isArm && mayBePublicKey(name, layers));
      const subject = isWithheld
        ? `The secret ${code(name)} is described as withheld, but by the schema it`
        : isDoubtful
          ? `${code(name)} has \`format: password\`, and`
          : `The secret ${code(name)}`;
      report({
        at: schema.node,
        because: [
          layers.at(-1)?.get("type"),
          isReadable(schema),
          layers.filter(isMarkedSecret).map((layer) => layer.get(layer.is("x-ms-secret") ? "x-ms-secret" : "format")),
          ownersOf(shortest.step).map((owner) => (owner.opaque ? undefined : isReadable(owner))),
        ],
        message: [
          `${subject} is returned by ${describe(shortest, leaks)}.`,
          ...(takenIn ? [`It goes in by ${describe(takenIn, request)}.`] : []),
        ].join(" "),
        lesser: isWithheld || isIntended,
        // One that no request carries can only be taken out, and where it goes instead is a decision.
        ...(takenIn && !isIntended && { edits: keepingIn(schema, shortest.operation.spec, api) }),
        // LintDiff asks only for the mark.
        ...(layers.some((layer) => layer.is("x-ms-secret")) && { lintDiff: [] }),
        operations: leaks.map(({ operation }) => operation),
        ...(shortest.operation.spec.dialect === "2.0" && {
          fix: api.isArm
            ? 'Give it `"x-ms-mutability": ["create", "update"]` and `"x-ms-secret": true`, or take it out of the response model. Return it only from a POST action such as `listSecrets`.'
            : "Take it out of the response model.",
        }),
      });
    }
  },
};
