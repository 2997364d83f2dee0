import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  getScalarValue,
  mergeTag,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import type { Json } from "./json.ts";
import { maxNesting } from "./limits.ts";
import { addMember, type Outline, type Parsed, type SyntaxFault } from "./outline.ts";

// The core schema leaves dates as text, as OpenAPI requires.
const schema = CORE_SCHEMA.withTags(mergeTag);

/** Reads the first document. As in JSON, the last of two equal keys wins. */
export function parseYaml(text: string): Parsed {
  try {
    const events = parseEvents(text, { maxDepth: maxNesting });
    const [data = null] = constructFromEvents(events, { source: text, schema, json: true }) as Json[];
    return { data, outline: () => outlineOf(text, events) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) return { exceeds: `is nested more than ${maxNesting} levels deep` };
    if (/maxTotalMergeKeys/.test(error.reason)) return { exceeds: `is past a limit: ${error.reason}` };
    return { fault: { offset: error.mark?.position ?? 0, message: error.reason } };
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

interface Open {
  outline: Outline;
  isMapping: boolean;
  key?: { name: string; start: number } | undefined;
}

function outlineOf(text: string, events: readonly Event[]): Outline {
  const top: Open = { outline: { start: 0 }, isMapping: false };
  const open: Open[] = [];
  const anchors = new Map<string, Outline>();
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1) ?? top;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    const isScalar = event.type === EVENT_ID.SCALAR;
    const offset = isScalar ? event.valueStart : event.type === EVENT_ID.ALIAS ? event.anchorStart : event.start;
    if (parent.isMapping && !parent.key) {
      parent.key = { name: isScalar ? getScalarValue(text, event) : `*${anchor}`, start: offset };
      continue;
    }
    const outline: Outline = { start: parent.key?.start ?? (offset < 0 ? parent.outline.start : offset) };
    if (isScalar && offset >= 0 && event.style <= SCALAR_STYLE.DOUBLE_QUOTED) {
      const quote = event.style === SCALAR_STYLE.PLAIN ? 0 : 1;
      outline.span = [offset - quote, event.valueEnd + quote];
    }
    addMember(parent.outline, parent.key?.name, outline);
    parent.key = undefined;
    if (event.type === EVENT_ID.ALIAS) outline.alias = anchors.get(anchor ?? "");
    else if (anchor !== undefined) anchors.set(anchor, outline);
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      open.push({ outline, isMapping: event.type === EVENT_ID.MAPPING });
    }
  }
  return top.outline.members?.get("0") ?? top.outline;
}
