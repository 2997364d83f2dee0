import { directiveHasReason } from "./directive-has-reason.ts";
import { droppedIsFixed } from "./dropped-is-fixed.ts";
import { fitForStable } from "./fit-for-stable.ts";
import { guidIsScoped } from "./guid-is-scoped.ts";
import { hasReason } from "./has-reason.ts";
import { isScoped } from "./is-scoped.ts";
import { isShown } from "./is-shown.ts";
import { notOfSecurity } from "./not-of-security.ts";
import { notOfWarning } from "./not-of-warning.ts";
import { pathHasVersion } from "./path-has-version.ts";

export const suppressionRules = [
  isShown,
  isScoped,
  guidIsScoped,
  pathHasVersion,
  hasReason,
  directiveHasReason,
  notOfWarning,
  notOfSecurity,
  fitForStable,
  droppedIsFixed,
];
