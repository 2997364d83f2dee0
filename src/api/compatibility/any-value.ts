import { Schema } from "../schema.ts";
import type { Alternatives } from "./alternatives.ts";
import { acceptsAll, covers, limitsNothing, type Shape, scalars } from "./shape.ts";
import type { Sides } from "./site.ts";

/** It says no more than its types. */
export const isBare = (schema: Schema) =>
  schema.parts.every((part) =>
    part
      .children()
      .every(
        (it) =>
          limitsNothing(it.key) ||
          /^(type|anyOf|oneOf)$/.test(it.key) ||
          (/^(items|additionalProperties)$/.test(it.key) && acceptsAll(new Schema(it))),
      ),
  );

const takesEveryType = ({ shapes }: Alternatives) =>
  [...scalars, "array", "object"].every((type) => shapes.some((it) => covers(it.types, type) && isBare(it.schema)));

const isFile = ({ schema }: Shape) =>
  schema.type === "file" ||
  schema.get("format").text === "binary" ||
  (schema.get("contentMediaType").exists && !schema.type);

/** No schema at all is the same as a list of every type, and is how OpenAPI 3.1 describes a file. */
export const isAnyRespelled = ({ before, after }: Sides<Alternatives>) =>
  [
    [before, after],
    [after, before],
  ].some(
    ([free, other]) =>
      free?.shapes.length === 1 &&
      free.shapes.every(({ schema, types }) => !types && acceptsAll(schema)) &&
      other?.shapes.some(({ types }) => types) &&
      (takesEveryType(other) || other.shapes.every(isFile)),
  );
