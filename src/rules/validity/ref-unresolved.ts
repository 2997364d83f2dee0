import { refAt } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { targetOf } from "../../api/reference.ts";
import { referencesIn } from "../../api/references-in.ts";
import { keysOfPointer } from "../../source/json.ts";
import { problemText } from "../../source/tree.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";

function whyUnresolved(holder: Node): string | undefined {
  const { document, ref = "" } = holder;
  const target = targetOf(document, ref);
  if (!("problem" in target)) return undefined;
  if (target.problem === "no-pointer")
    return `${target.file === document.file ? "this file" : code(target.file)} has nothing there`;
  const text = target.problem === "no-file" ? document.documents.tree.read(target.file) : "";
  // The files of a submodule or an installed package are in no commit, so nothing can be proved of them.
  return typeof text === "string" || text.problem === "submodule" || /(^|\/)node_modules\//.test(target.file)
    ? undefined
    : `${code(target.file)} ${problemText[text.problem]}`;
}

/** Since 3.1, a `$ref` inside a schema with an `$id` is relative to that schema, not to the file. */
function isRelativeToId(holder: Node, ref: string): boolean {
  for (let owner = holder; owner.parent; owner = owner.parent) {
    if (!/^[^#]/.test(owner.get("$id").text ?? "")) continue;
    return !ref.startsWith("#") || owner.written(keysOfPointer(ref.slice(1))).exists;
  }
  return false;
}

/** Whether following `$ref`s from here comes back here. */
function loops(holder: Node): boolean {
  const seen = new Set<unknown>();
  for (let node = holder.follow(); node && !seen.has(node.value); node = node.follow()) {
    if (node.value === holder.value) return true;
    seen.add(node.value);
  }
  return false;
}

export const refUnresolved: Rule = {
  id: "REF-UNRESOLVED",
  title: "References lead somewhere",
  statement: "Every `$ref` leads to a value that exists in the repository.",
  fix: "Correct the reference, or add what it names.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ at: property("WidgetProperties", "color"), bad: model("Colour"), good: model("Color") }],
  check(api, report) {
    for (const holder of api.ownDocuments.flatMap(referencesIn)) {
      const [at, ref = ""] = [holder.get("$ref"), holder.ref];
      const why = whyUnresolved(holder) ?? (loops(holder) ? "it only leads back to itself" : undefined);
      if (why && !(api.specs[0]?.dialect === "3.1" && isRelativeToId(holder, ref)))
        report({ at, deciding: refAt(holder), element: `$ref ${ref}`, message: `${code(ref)} leads nowhere: ${why}.` });
    }
  },
};
