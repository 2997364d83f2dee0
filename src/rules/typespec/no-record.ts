import { code } from "../../api/phrases.ts";
import { holdsUserData } from "../schemas/additional-properties.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { docOf } from "./strings.ts";

const describedAsOpen = /\b(maps?|dictionary|keyed|arbitrary|any|schema)\b/i;

export const noRecord = declarationRule({
  id: "TSP-NO-RECORD",
  title: "`Record` is for the user's own data",
  statement:
    "A property is a `Record` only where users choose the keys, as with tags. Keys that the service defines are properties of a model.",
  fix: "Declare a model with the known keys, or use an array of named objects.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  excusedBy: /(no-record|bad-record-type)$/,
  example: propertyExample("limits?: Record<int32>;", "limits?: GearLimits;"),
  judge(declaration, project) {
    const { kind, name, type } = declaration;
    const isRecord = kind === "property" && type?.kind === "reference" && type.name === "Record";
    // The keys of a map of models are the names that users give its entries.
    const isOfValues = type?.parts.every(
      ({ kind, name }) => kind !== "array" && name !== "Record" && !project.resolve(name),
    );
    const doc = docOf(project, declaration);
    if (!isRecord || !isOfValues || holdsUserData(name, doc) || describedAsOpen.test(doc)) return undefined;
    return { message: `${code(name)} takes keys that the spec does not name.` };
  },
});
