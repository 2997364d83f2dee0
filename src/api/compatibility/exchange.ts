import type { Operation } from "../operation.ts";
import type { Direction } from "../visibility.ts";
import type { Change } from "./change.ts";
import type { Placed } from "./shape.ts";
import type { Sides } from "./site.ts";

/** Two versions of one operation, and the means to record how they differ. */
export interface Exchange extends Sides<Operation> {
  isArm: boolean;
  /** Names the operation in elements. */
  scope: string;
  note(change: Change): void;
  compare(before: Placed, after: Placed, direction: Direction, asText?: boolean): void;
}
