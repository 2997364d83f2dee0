import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { JsonObject } from "../../source/json.ts";
import { isCommonType } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

const names = [
  // Not the processor, the product "ARM template", or the response texts that TypeSpec's own library writes.
  {
    bare: /(?<![\w/.`'-])ARM(?![\w/`'-]| (?:template|processor|architecture|CPU|based|(?:\w+ )?operation completed))/,
    short: "ARM",
    full: "Azure Resource Manager",
    spelled: /Resource Manager/i,
  },
  {
    bare: /(?<![\w/.`'-])AAD(?![\w/`'-])/,
    short: "AAD",
    full: "Microsoft Entra ID",
    spelled: /Entra|Active Directory/i,
  },
];

function textsIn(node: Node, texts: Node[] = []): Node[] {
  const members = node.value as JsonObject;
  for (const key of Object.keys(members)) {
    const value = members[key];
    if (typeof value === "string") {
      if ((key === "description" || key === "summary") && /ARM|AAD/.test(value)) texts.push(node.get(key));
    } else if (typeof value === "object" && value !== null && !/^(x-ms-)?examples?$/.test(key))
      textsIn(node.member(key), texts);
  }
  return texts;
}

export const productNames: Rule = {
  id: "DOC-NO-BARE-ACRONYM",
  title: "Public text spells out Azure's product names",
  statement:
    'Descriptions and summaries do not say a bare "ARM" or "AAD": they become public documentation, whose readers know Azure Resource Manager and Microsoft Entra ID.',
  fix: 'Write "Azure Resource Manager" or "Microsoft Entra ID".',
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      at: definition("Widget", "description"),
      bad: "A widget, as ARM sees it.",
      good: "A widget, as Azure Resource Manager sees it.",
    },
  ],
  check(api, report) {
    for (const { root, document } of api.specs) {
      if (isCommonType(root) || !/\b(ARM|AAD)\b/.test(document.content.text)) continue;
      for (const at of textsIn(root)) {
        const text = at.text ?? "";
        const name = names.find(({ bare, spelled }) => bare.test(text) && !spelled.test(text));
        if (!name) continue;
        // After "an", or as part of a longer name, the sentence has to be reworded.
        const isPlain = !/\b(an|Azure|Microsoft) (ARM|AAD)\b|\bAAD I[Dd]\b/i.test(text);
        const edits = isPlain ? [{ at, value: text.split(name.bare).join(name.full) }] : [];
        report({ at, edits, message: `This text says ${code(name.short)}; its readers know it as ${name.full}.` });
      }
    }
  },
};
