import { examplesOf } from "../../api/examples/examples.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { versionInsteadOf } from "./expected-version.ts";
import { idMismatchOf } from "./id-mismatch.ts";
import { returnedResources } from "./returned-resources.ts";

export const responseEchoesRequest: Rule = {
  id: "EX-PARAM-CONSISTENCY",
  title: "An example answers its own request",
  statement:
    "An example asks for its spec's `api-version`, and the `id` that it gets back holds the values that it sent in the path.",
  fix: "Use the same values in the request and in the response.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [{ file: sampleExample("Gears_Get"), at: ["parameters", "gearName"], bad: "idler", good: "drive" }],
  check(api, report) {
    for (const { operation, root } of examplesOf(api)) {
      const at = root.at("parameters", "api-version");
      if (at.text === undefined) continue;
      const version = versionInsteadOf(at.text, operation);
      if (version?.text === undefined) continue;
      const message = `An example of ${code(operation.label)} asks for ${code(at.text)}, not ${code(version.text)}.`;
      report({ at, because: version, message, edits: [{ at, value: version.text }], operations: [operation] });
    }
    for (const { operation, root, resource, isAskedFor } of returnedResources(api)) {
      const at = resource.get("id");
      // An id that is not complete, or at odds with its own resource, is EX-RESOURCE-ID's to report.
      if (!isAskedFor || at.text === undefined || idMismatchOf(resource)) continue;
      const returned = `${at.text.toLowerCase()}/`;
      const sent = Array.from(operation.path.matchAll(/\/\{([^}]+)\}(?=\/|$)/g), ([, name = ""]) =>
        root.at("parameters", name),
      );
      const lost = sent.find(
        ({ text }) => text && !returned.includes(`/${text.toLowerCase().replace(/^\/|\/$/g, "")}/`),
      );
      if (!lost) continue;
      const message = `An example of ${code(operation.label)} sends ${code(lost.text ?? "")} as ${code(lost.key)}, but the \`id\` that it gets back does not hold that.`;
      report({
        at,
        because: [lost, resource.get("name"), resource.get("type")],
        element: "id",
        message,
        operations: [operation],
      });
    }
  },
};
