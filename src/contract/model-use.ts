import { type Static, Type } from "@sinclair/typebox";
import { Closed } from "./common.ts";

const Count = Type.Integer({ minimum: 0 });

export const Usage = Closed({ model: Type.String(), calls: Count, inputTokens: Count, outputTokens: Count });
export type Usage = Static<typeof Usage>;
