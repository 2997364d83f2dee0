import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from "js-yaml";
import { addMember, type Outline } from "./outline.ts";

type ValueEvent = Exclude<Event, { type: typeof EVENT_ID.DOCUMENT | typeof EVENT_ID.POP }>;

const offsetOf = (event: ValueEvent) =>
  event.type === EVENT_ID.SCALAR ? event.valueStart : event.type === EVENT_ID.ALIAS ? event.anchorStart : event.start;

/** Of the first document. The members of a mapping or a list are worked out only when asked for. */
export function yamlOutline(text: string, events: readonly Event[]): Outline {
  const { ends, anchored } = indexOf(text, events);
  const valueAt = (index: number) => events[index] as ValueEvent;
  const after = (index: number) => ends[index] || index + 1;

  function outlineAt(index: number, start: number): Outline {
    const event = valueAt(index);
    if (event.type === EVENT_ID.SCALAR) {
      const quote = event.style === SCALAR_STYLE.PLAIN ? 0 : 1;
      const hasSpan = event.valueStart >= 0 && event.style <= SCALAR_STYLE.DOUBLE_QUOTED;
      return hasSpan ? { start, span: [event.valueStart - quote, event.valueEnd + quote] } : { start };
    }
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchored.get(index);
      return { start, alias: target === undefined ? undefined : outlineAt(target, offsetOf(valueAt(target))) };
    }
    let filled: Outline | undefined;
    return {
      start,
      get members() {
        filled ??= withMembers(index, start);
        return filled.members;
      },
    };
  }

  function withMembers(index: number, start: number): Outline {
    const outline: Outline = { start };
    const isMapping = valueAt(index).type === EVENT_ID.MAPPING;
    for (let next = index + 1; next < after(index) - 1; next = after(next)) {
      const first = valueAt(next);
      if (isMapping) next = after(next);
      const offset = offsetOf(first);
      addMember(outline, isMapping ? keyOf(first) : undefined, outlineAt(next, offset < 0 ? start : offset));
    }
    return outline;
  }

  const keyOf = (event: ValueEvent) =>
    event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : `*${text.slice(event.anchorStart, event.anchorEnd)}`;

  return after(0) > 2 ? outlineAt(1, Math.max(0, offsetOf(valueAt(1)))) : { start: 0 };
}

/** For each event that opens something, the one after its end; for each alias, the event that it names. */
function indexOf(text: string, events: readonly Event[]) {
  const [ends, open] = [new Uint32Array(events.length), [] as number[]];
  const [anchors, anchored] = [new Map<string, number>(), new Map<number, number | undefined>()];
  events.forEach((event, index) => {
    if (event.type === EVENT_ID.POP) ends[open.pop() ?? 0] = index + 1;
    else if (event.type !== EVENT_ID.SCALAR && event.type !== EVENT_ID.ALIAS) open.push(index);
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT || event.anchorStart < 0) return;
    const name = text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) anchored.set(index, anchors.get(name));
    else anchors.set(name, index);
  });
  return { ends, anchored };
}
