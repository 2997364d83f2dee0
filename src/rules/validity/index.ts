import { refRemote } from "./ref-remote.ts";
import { refUnresolved } from "./ref-unresolved.ts";
import { specUnparsable } from "./spec-unparsable.ts";

export const validityRules = [specUnparsable, refUnresolved, refRemote];
