import { placeOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { targetOf } from "../../api/reference.ts";
import { referencesIn } from "../../api/references-in.ts";
import type { Document } from "../../source/documents.ts";
import type { Report, Rule } from "../rule.ts";

function reportFault(document: Document, report: Report): void {
  const { fault, format } = document.content;
  if (!fault) return;
  const { line, column, excerpt } = document.content.placeAt(fault.offset);
  const cause = excerpt.startsWith("<<<<<<<") ? "it has conflict markers" : fault.message;
  const [, tag] = /^unknown \w+ tag !<(.*)>/.exec(cause) ?? [];
  report({
    at: { document, line, column, claim: { kind: "unparsable", ...placeOf(document), line } },
    element: "syntax",
    message: tag
      ? `OpenAPI allows only the YAML tags of JSON's types, and ${code(tag)} is none of them.`
      : `This is not valid ${format.toUpperCase()}: ${cause}.`,
  });
}

export const specUnparsable: Rule = {
  id: "SPEC-UNPARSABLE",
  title: "Specs parse",
  statement: "A spec, and every file that it refers to, is valid JSON or YAML in UTF-8.",
  fix: "Correct the syntax; nothing else in this file can be reviewed until it parses.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ bad: '{\n  "swagger": "2.0",\n  "info": {},\n}\n', good: '{\n  "swagger": "2.0",\n  "info": {}\n}\n' }],
  checkFiles({ broken }, report) {
    for (const document of broken) reportFault(document, report);
  },
  check(api, report) {
    for (const { document, ref = "" } of api.ownDocuments.flatMap(referencesIn)) {
      const target = targetOf(document, ref);
      const unusable =
        "problem" in target && target.problem === "unusable" ? api.documents.get(target.file) : undefined;
      if (unusable) reportFault(unusable, report);
    }
  },
};
