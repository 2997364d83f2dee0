import { CORE_SCHEMA, constructFromEvents, type Event, mergeTag, parseEvents, YAMLException } from "js-yaml";
import type { Json } from "./json.ts";
import { maxNesting } from "./limits.ts";
import type { Parsed, SyntaxFault } from "./outline.ts";
import { yamlOutline } from "./yaml-outline.ts";

// The core schema leaves dates as text, as OpenAPI requires.
const schema = CORE_SCHEMA.withTags(mergeTag);

/** Reads the first document. As in JSON, the last of two equal keys wins. */
export function parseYaml(text: string): Parsed {
  try {
    const events = parseEvents(text, { maxDepth: maxNesting });
    const { data, repeatsKeys } = dataOf(text, events);
    return { data, outline: () => yamlOutline(text, events), mayRepeatKeys: () => repeatsKeys };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) return { exceeds: `is nested more than ${maxNesting} levels deep` };
    if (/maxTotalMergeKeys/.test(error.reason)) return { exceeds: `is past a limit: ${error.reason}` };
    return { fault: { offset: error.mark?.position ?? 0, message: error.reason } };
  }
}

function dataOf(source: string, events: Event[], repeatsKeys = false): { data: Json; repeatsKeys: boolean } {
  try {
    const [data = null] = constructFromEvents(events, { source, schema, json: repeatsKeys }) as Json[];
    return { data, repeatsKeys };
  } catch (error) {
    if (repeatsKeys) throw error;
    return dataOf(source, events, true);
  }
}

/** What `parseYaml` passes over in a text that it can read: a repeated key, or a second document. */
export function lostInYaml(text: string): SyntaxFault | undefined {
  try {
    const [, ...later] = constructFromEvents(parseEvents(text, {}), { source: text, schema });
    if (later.every((document) => document === null)) return undefined;
    return {
      offset: text.lastIndexOf("\n---") + 1,
      message: "`---` starts a second document, which would not be read",
    };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { offset: error.mark?.position ?? 0, message: error.reason };
  }
}
