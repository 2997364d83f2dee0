import type { Fact } from "../fact.ts";
import type { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import type { Schema } from "../schema.ts";
import type { Direction } from "../visibility.ts";
import type { Name } from "./name.ts";

export type Kind =
  | `${"operation" | "parameter" | "property" | "response" | "header" | "body"}-${"added" | "removed"}`
  | `${"enum-value" | "variant" | "media-type" | "model" | "client-enum" | "protocol"}-${"added" | "removed"}`
  | `${"path" | "server" | "version" | "security" | "serialisation" | "type" | "format" | "nullable"}-changed`
  | `${"default" | "discriminator" | "visibility" | "constant" | "constraint"}-changed`
  | `${"operation-id" | "client-name" | "client-enum" | "client-parameter" | "long-running" | "paging"}-changed`
  | `constraint-${"narrowed" | "widened"}`
  | `became-${"required" | "optional" | "deprecated"}`
  | `required-${"parameter" | "property"}-added`
  | `parameter-${"moved" | "renamed" | "replaced" | "reordered"}`
  | "parent-added"
  | "model-replaced";

/** Where a value is met: in what clients send, in what they receive, or in a generated SDK's types. */
export type Channel = Direction | "sdk";
export type Channels = Partial<Record<Channel, boolean>>;

/** Fewer values are valid, so senders break; more are, so receivers do. */
export const narrower: Channels = { request: true };
export const wider: Channels = { response: true };
export const incomparable: Channels = { request: true, response: true };

/** One edit, before it is known who meets it. */
export interface Change {
  kind: Kind;
  name: Name;
  /** The rest of a sentence that starts with the name. */
  says: string;
  /** In the new version. */
  at: Node;
  facts: Fact;
  /** The channels in which it would break a client. */
  harms?: Channels;
  /** What went: the models that only it used need no finding of their own. */
  gone?: readonly Schema[];
  /** Proof that what went was deprecated. */
  deprecated?: Fact;
  /** What went was a property that no client could count on. */
  wasOptional?: boolean;
}

export interface Difference extends Change {
  element: string;
  message: string;
  breaks: "wire" | "sdk" | undefined;
  operations(): Operation[];
}

export const deprecationOf = (owner: Pick<Node, "get">): Node | undefined =>
  owner.get("deprecated").isTrue ? owner.get("deprecated") : undefined;
