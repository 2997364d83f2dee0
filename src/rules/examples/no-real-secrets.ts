import { examplesOf, stringsIn } from "../../api/examples/examples.ts";
import { digestAt } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";

const secretName = /(password|secret|(primary|secondary|account|access|shared|master|api)Key|token)\d?$/i;
const credentials =
  /-----BEGIN [A-Z ]*PRIVATE KEY-----\s*[\w+/]{40}|\beyJ[\w-]{15,}\.[\w-]{15,}\.[\w-]{15,}|(AccountKey|SharedAccessKey|[?&]sig)=(?<key>[\w+/%]{40,})/;

/** Long, and as varied as generated keys are; placeholders and words are not. */
const looksRandom = (text: string) =>
  /^[\w+/=%~.-]{32,}$/.test(text) &&
  [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(text)) &&
  new Set(text).size >= 20;

function looksReal(name: string, text: string): boolean {
  const credential = credentials.exec(text);
  if (credential) return credential.groups?.key === undefined || looksRandom(credential.groups.key);
  return secretName.test(name) && !/(skip|continuation)Token/i.test(name) && looksRandom(text);
}

export const noRealSecrets: Rule = {
  id: "EX-SECRET-PLACEHOLDER",
  title: "Examples hold no realistic secrets",
  statement:
    "Where an example needs a secret, it has an obvious placeholder. One that looks real may be real, and trips every credential scanner.",
  fix: "Replace it with a placeholder such as `<password>`. If it was ever real, rotate it.",
  severity: "blocking",
  category: "security",
  perspective: "security",
  profile: "any",
  heuristic: true,
  example: [
    {
      file: sampleExample("Gears_Get"),
      at: ["parameters", "accessKey"],
      bad: "Abcdefghijklmnopqrstuvwxyz0123456789",
      good: "<access key>",
    },
  ],
  check(api, report) {
    for (const example of examplesOf(api)) {
      for (const node of stringsIn(example)) {
        if (!node.parent || !looksReal(node.key, node.text ?? "")) continue;
        // On the object above and by digest, so that neither the excerpt nor the proof repeats it.
        const message = `The value of ${code(node.key)} in an example of ${code(example.operation.label)} looks like a real credential.`;
        report({
          at: node.parent,
          deciding: digestAt(node),
          element: node.key,
          message,
          operations: [example.operation],
        });
      }
    }
  },
};
