import type { Parameter } from "../operation.ts";
import { type Pairing, pairUp } from "./pair-up.ts";

/** A required parameter that went, with the one of the same location and type that came, where neither has a rival. */
export function renamesAmong(
  gone: readonly Parameter[],
  come: readonly Parameter[],
  hasMoved: (parameter: Parameter) => boolean,
): Pairing<Parameter> {
  const sortOf = (it: Parameter) => (it.required && !hasMoved(it) ? `${it.in} ${it.schema.type}` : undefined);
  return pairUp(gone, come, (parameter) => {
    const sort = sortOf(parameter);
    return [gone, come].every((side) => side.filter((it) => sortOf(it) === sort).length === 1) ? sort : undefined;
  });
}
