import { looksLikeSpec, Spec } from "../api/spec.ts";
import { configName } from "../api/typespec/project.ts";
import { versionFolderOf } from "../api/version.ts";
import type { FileChange } from "../contract/session.ts";
import { type Document, type Documents, isDataFile } from "../source/documents.ts";
import { asciiOf, utf16Fault } from "../source/encoding.ts";
import { isObject, type Json, memberOf } from "../source/json.ts";
import { nameOf } from "../source/paths.ts";
import { isReadme, readmeBlocks } from "../source/readme.ts";
import { isSuppressionsYaml } from "../source/suppressions.ts";
import { problemText } from "../source/tree.ts";
import { isTypeSpec } from "../source/typespec.ts";
import type { Sides } from "../source/workspace.ts";

/** What a changed file is to an API. A `.tsp` or a file of settings is none of these. */
interface Role {
  spec?: Spec;
  deletedSpec?: Spec;
  isFragment?: true;
  broken?: Document;
  /** Why it cannot be reviewed. */
  unread?: string;
}

/** Azure's layout, in which every JSON file is a spec or an example. */
const isInStagedVersion = (file: string) => /(^|\/)(stable|preview)\/[^/]+$/.test(versionFolderOf(file)?.folder ?? "");

/** Undefined if it has nothing to do with an API. */
export function roleOf({ file, from, status }: FileChange, isNamed: boolean, { head, base }: Sides): Role | undefined {
  if (isTypeSpec(file)) return {};
  const before = () => (status === "added" ? undefined : base?.get(from ?? file));
  if (isReadme(file) || isSuppressionsYaml(file)) {
    const isAutoRest = (readme?: Document) => asciiOf(readme?.content.text ?? "").includes("input-file");
    const text = head.tree.read(file);
    const isTooLarge = typeof text !== "string" && text.problem === "too-large";
    if (isReadme(file) && !isTooLarge && ![head.get(file), before()].some(isAutoRest)) return undefined;
    const why = status === "deleted" ? undefined : whyUnread(head, file);
    return { unread: why };
  }
  if (!isDataFile(file) && !isNamed) return undefined;

  const document = status === "deleted" ? undefined : head.get(file);
  const spec = document && Spec.of(document);
  if (spec) return { spec };
  const old = before();
  const oldSpec = old && Spec.of(old);
  if (status === "deleted" && oldSpec) return { deletedSpec: oldSpec };

  const isExpected =
    isNamed || nameOf(file) === configName || !!oldSpec || (isInStagedVersion(file) && /\.json$/i.test(file));
  const text = head.tree.read(file);
  if (status !== "deleted" && typeof text !== "string") return { unread: `It ${problemText[text.problem]}.` };
  if (document && document.content.data === undefined && (isExpected || looksLikeSpec(document.content.text))) {
    if (document.content.exceeds) return { unread: `It ${document.content.exceeds}.` };
    return { broken: document, unread: "It does not parse.", isFragment: true };
  }
  if (nameOf(file) === configName) return {};
  if (oldSpec) return { unread: "It was a spec, and no longer has a `swagger` or `openapi` version." };
  if (!isExpected && ![document, old].some((side) => looksLikeFragment(side?.content.data, 2))) return undefined;
  return { isFragment: true };
}

/** Why the settings in a readme or a `suppressions.yaml` cannot be known, if they cannot. */
function whyUnread(documents: Documents, file: string): string | undefined {
  const [text, document] = [documents.tree.read(file), documents.get(file)];
  if (typeof text !== "string") return `It ${problemText[text.problem]}.`;
  if (text.includes("\0")) return `It ${utf16Fault}.`;
  if (document && !isReadme(file)) {
    const { exceeds, fault } = document.content;
    return exceeds ? `It ${exceeds}.` : fault && `It does not parse: ${fault.message}.`;
  }
  const block = document && readmeBlocks(document).find(({ content }) => content.exceeds);
  return block && `Its block at line ${block.line} ${block.content.exceeds}.`;
}

const schemaTypes: unknown[] = ["object", "array", "string", "integer", "number", "boolean"];
const fragmentKeys = [
  "$ref",
  "allOf",
  "oneOf",
  "anyOf",
  "properties",
  "enum",
  "responses",
  "schema",
  "content",
  "in",
  "definitions",
  "components",
];

function looksLikeFragment(value: Json | undefined, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (
    isObject(value) &&
    (schemaTypes.includes(value.type) || fragmentKeys.some((key) => memberOf(value, key) !== undefined))
  )
    return true;
  return depth > 0 && Object.values(value).some((member) => looksLikeFragment(member, depth - 1));
}
