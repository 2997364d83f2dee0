import { type Event, parseEvents, YAMLException } from "js-yaml";
import { maxNesting } from "./limits.ts";
import { type Padding, paddingFor } from "./yaml-padding.ts";

const strictEvents = (text: string) => parseEvents(text, { maxDepth: maxNesting });

/**
 * YAML wants the further lines of brackets and quotes indented past their key. libyaml and its ports never asked for
 * that, so JSON pasted into a spec seldom is. Such a text is parsed with the spaces added; offsets are into `text`.
 */
export function yamlEvents(text: string): Event[] {
  try {
    return strictEvents(text);
  } catch (error) {
    if (!(error instanceof YAMLException) || error.reason !== "deficient indentation") throw error;
    return paddedEvents(text, paddingFor(text), error);
  }
}

function paddedEvents(text: string, padding: readonly Padding[], strictError: YAMLException): Event[] {
  const pieces = padding.map(({ at, width }, index) => text.slice(padding[index - 1]?.at ?? 0, at) + " ".repeat(width));
  const padded = pieces.join("") + text.slice(padding.at(-1)?.at ?? 0);
  const originals = new Uint32Array(padded.length + 2);
  for (let [offset, original, next] = [0, 0, 0]; offset < originals.length; offset++, original++) {
    const width = padding[next]?.at === original ? (padding[next++]?.width ?? 0) : 0;
    originals.fill(original, offset, offset + width + 1);
    offset += width;
  }
  try {
    return strictEvents(padded).map((event) => withOffsets(event, originals));
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const position = originals[error.mark?.position ?? 0] ?? 0;
    const lineStart = text.lastIndexOf("\n", position - 1) + 1;
    // A fault on a padded line means that a bracket or a quote was left open, which the first error is nearer to.
    if (padding.some(({ at }) => at === lineStart)) throw strictError;
    return YAMLException.throwAt(text, position, error.reason);
  }
}

const offsetKeys = ["start", "valueStart", "valueEnd", "anchorStart", "anchorEnd", "tagStart", "tagEnd"] as const;

function withOffsets(event: Event, originals: Uint32Array): Event {
  const offsets = event as Partial<Record<(typeof offsetKeys)[number], number>>;
  for (const key of offsetKeys) {
    const offset = offsets[key] ?? -1;
    if (offset >= 0) offsets[key] = originals[offset] ?? offset;
  }
  return event;
}
