import type { Node } from "../api/node.ts";

/** The edit that removes a member, and its list or object too if that would be left empty. */
export const removing = (at: Node) => ({ at: at.parent?.children().length === 1 ? at.parent : at });
