import { type Static, Type } from "@sinclair/typebox";
import { candidateKeys } from "./candidates.ts";
import { Closed, OneOf } from "./common.ts";
import { postingKeys } from "./posting-config.ts";
import { testKeys } from "./test-config.ts";

const Globs = Type.Array(Type.String({ minLength: 1 }));

/** `.github/countersign.yml` as it is written: every key is optional. */
export const Config = Type.Partial(
  Closed({
    specs: Type.Partial(Closed({ include: Globs, exclude: Globs })),
    profile: OneOf(["auto", "arm", "openapi"]),
    rules: Type.Record(Type.String(), OneOf(["off", "suggestion", "warning", "blocking"])),
    accept: Type.Array(Closed({ id: Type.String(), reason: Type.String({ minLength: 1 }) })),
    "breaking-label": Type.String({ minLength: 1 }),
    guidelines: Type.Array(Type.String({ minLength: 1 })),
    "model-budget": Type.Integer({ minimum: 1, description: "Tokens for one review" }),
    // Node's fetch gives up on a reply after five minutes.
    "model-timeout": Type.Integer({ minimum: 1, maximum: 300, description: "Seconds for one request" }),

    posting: OneOf(["auto", "approval"]),
    approve: Type.Boolean(),
    "max-comments": Type.Integer({ minimum: 0 }),
    ...postingKeys,

    ...testKeys,
    ...candidateKeys,
  }),
);
export type Config = Static<typeof Config>;
