import { linesAt } from "../../api/fact.ts";
import type { Rule } from "../rule.ts";
import { propertyExample } from "./sample.ts";
import { projectFilesIn } from "./sources.ts";

export const unparsable: Rule = {
  id: "TSP-UNPARSABLE",
  title: "TypeSpec parses",
  statement: "A `.tsp` file is valid TypeSpec syntax in UTF-8.",
  fix: "Correct the syntax; nothing else in this file can be reviewed until it parses.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: propertyExample("toothCount int32;", "toothCount: int32;"),
  async checkFiles(files, report) {
    for (const { source } of await projectFilesIn(files)) {
      if (!source?.fault) continue;
      const { document, fault } = source;
      const { line, column } = document.content.placeAt(fault.offset);
      report({
        at: linesAt(document, line, line, column),
        // The cause, such as a brace that went, can lie anywhere.
        because: linesAt(document, 1, document.content.lineCount),
        element: `syntax of ${document.file}`,
        message: `This is not valid TypeSpec: ${fault.message}`,
      });
    }
  },
};
