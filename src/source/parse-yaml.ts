import { CORE_SCHEMA, constructFromEvents, type Event, mergeTag, YAMLException } from "js-yaml";
import type { Json } from "./json.ts";
import { maxNesting } from "./limits.ts";
import type { Parsed, SyntaxFault } from "./outline.ts";
import { yamlEvents } from "./yaml-events.ts";
import { yamlOutline } from "./yaml-outline.ts";

// The core schema leaves dates as text, as OpenAPI requires.
const schema = CORE_SCHEMA.withTags(mergeTag);

/** Reads the first document. As in JSON, the last of two equal keys wins. */
export function parseYaml(text: string): Parsed {
  try {
    const events = yamlEvents(text);
    const { documents, repeatedKey } = documentsOf(text, events);
    const [data = null, ...later] = documents;
    return {
      data,
      outline: () => yamlOutline(text, events),
      mayRepeatKeys: () => repeatedKey !== undefined,
      lost: repeatedKey ?? (later.some((document) => document !== null) ? secondDocumentIn(text) : undefined),
    };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) return { exceeds: `is nested more than ${maxNesting} levels deep` };
    if (/maxTotalMergeKeys/.test(error.reason)) return { exceeds: `is past a limit: ${error.reason}` };
    return { fault: faultOf(error) };
  }
}

function documentsOf(source: string, events: Event[]): { documents: Json[]; repeatedKey?: SyntaxFault } {
  const construct = (json: boolean) => constructFromEvents(events, { source, schema, json }) as Json[];
  try {
    return { documents: construct(false) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { documents: construct(true), repeatedKey: faultOf(error) };
  }
}

const faultOf = ({ mark, reason }: YAMLException): SyntaxFault => ({ offset: mark?.position ?? 0, message: reason });

const secondDocumentIn = (text: string): SyntaxFault => ({
  offset: text.lastIndexOf("\n---") + 1,
  message: "`---` starts a second document, which would not be read",
});
