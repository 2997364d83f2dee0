import { once } from "../../contract/maps.ts";
import type { Api } from "../api.ts";
import { safePatterns } from "../examples/safe-pattern.ts";

/** One for each API, so that all its slow matches count towards one limit. */
export const patternRunnerOf = once((_: Api) => safePatterns());
