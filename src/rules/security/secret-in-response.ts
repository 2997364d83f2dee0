import { routeOf } from "../../api/routes.ts";
import { isMarkedSecret } from "../../api/secret-names.ts";
import { type SecretRoute, secretsOf } from "../../api/secrets.ts";
import { code, listOf } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const labelsOf = (routes: readonly SecretRoute[]) => listOf(routes.map(({ operation }) => operation.label));

export const secretInResponse: Rule = {
  id: "RPC-Put-V1-13",
  title: "Responses hold no secrets",
  statement:
    "GET, LIST, PUT and PATCH never return a secret, since anyone who may read the resource would get it. Only a POST action, which has a permission of its own, may.",
  fix: "Mark it `writeOnly: true`, or take it out of the response model.",
  severity: "blocking",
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
      const leaks = response.filter(({ operation }) => ["get", "put", "patch"].includes(operation.method));
      const [shortest] = leaks.toSorted((a, b) => routeOf(a.step).length - routeOf(b.step).length);
      if (!shortest) continue;
      const { schema } = shortest.step;
      const takenIn = request.length > 0 ? ` It goes in by ${labelsOf(request)}.` : "";
      report({
        at: schema.node,
        because: [
          schema.get("type"),
          schema.fact("writeOnly"),
          schema.fact("x-ms-mutability"),
          isMarkedSecret(schema) ? [schema.fact("x-ms-secret"), schema.fact("format")] : [],
        ],
        message: `The secret ${code(name)} is returned by ${labelsOf(leaks)}, at ${code(routeOf(shortest.step))}.${takenIn}`,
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
