import { replyMarker } from "../contract/marker.ts";
import type { Plan } from "../contract/plan.ts";

/** The first of `ids` that names no finding of the plan and no thread that it would resolve. */
export function unknownId({ placements, proposed, replies }: Plan, ids: readonly string[]): string | undefined {
  const known = [...placements, ...proposed].map(({ id }) => id);
  known.push(...replies.flatMap(({ body }) => replyMarker.read(body)?.id ?? []));
  return ids.find((id) => !known.includes(id));
}
