import { InputError } from "./errors.ts";
import { htmlComment, inertJson, jsonOrUndefined, lastLineComment, maxBodyLength } from "./html-comment.ts";
import { State } from "./state.ts";
import { fits } from "./validate.ts";

const prefix = "countersign-state: ";

export const emptyState: State = { schemaVersion: 1 };

const storedIn = (body: string) => {
  const content = lastLineComment(body);
  return content?.startsWith(prefix) ? content.slice(prefix.length) : undefined;
};

/**
 * The state of a summary comment; undefined for any other comment. Unknown fields are kept, so spread the result
 * when changing it. A damaged field is left out and costs no other.
 */
export function readState({ ours, body }: { ours: boolean; body: string }): State | undefined {
  const json = ours ? storedIn(body) : undefined;
  if (json === undefined) return undefined;
  const stored = jsonOrUndefined(json);
  if (typeof stored !== "object" || stored === null || Array.isArray(stored)) return emptyState;
  const sound = Object.entries(stored).filter(([key, value]) => fits(State, { ...emptyState, [key]: value }));
  return { ...emptyState, ...Object.fromEntries(sound) };
}

export const stateMarker = (state: State) => htmlComment(prefix + inertJson(state));

/** Makes `state` the last line of `body`, in place of the state that it had. */
export function replaceState(body: string, state: State): string {
  const text = body.trimEnd();
  const kept = storedIn(text) === undefined ? text : text.slice(0, text.lastIndexOf("\n") + 1).trimEnd();
  const result = `${kept}\n\n${stateMarker(state)}`;
  if (result.length > maxBodyLength) {
    throw new InputError("The summary comment is full. Move some waivers to `accept` in the config.");
  }
  return result;
}
