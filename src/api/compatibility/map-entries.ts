import type { Api } from "../api.ts";
import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import type { Schema } from "../schema.ts";
import { travelsIn } from "../visibility.ts";
import { catchAllOf, forbidsAll } from "./catch-all.ts";
import type { Change } from "./change.ts";
import type { Step } from "./pair.ts";
import { patternRunnerOf } from "./pattern-runner.ts";
import { acceptsAll, type Shape } from "./shape.ts";
import { placed } from "./subschemas.ts";

/** The schemas that a member called `key` must meet when no property declares it. */
function entriesFor(side: Shape, key: string, api: Api) {
  const { schema } = side;
  const compile = patternRunnerOf(api);
  const patterns = schema.parts.flatMap((part) => part.get("patternProperties").children());
  // A pattern that cannot be run matches everything, and so would its opposite.
  const matches = ({ key: pattern }: Node) =>
    compile(pattern).test(key) && !compile(`^(?![^]*?(?:${pattern}))`).test(key);
  const matching = patterns.filter(matches);
  const rest = catchAllOf(schema);
  const entries =
    matching.length > 0 || !rest ? matching.map((node) => ({ node, keyword: "patternProperties" })) : [rest];
  return entries
    .map(({ node, keyword }) => ({ keyword, ...placed(side, keyword, node, "*") }))
    .filter(({ schema }) => !forbidsAll(schema.node) && !acceptsAll(schema) && !(api.isArm && isAnyToAzure(schema)));
}

/** Azure's specs write a bare `type: object` for a value of any type. */
const isAnyToAzure = (schema: Schema) => schema.type === "object" && schema.properties.size === 0 && !schema.values;

/** A new property takes its name from the map that held it: clients sent, and read, the map's values under it. */
export function conflictsWithMap(step: Step, key: string, schema: Schema): Omit<Change, "name" | "at">[] {
  const api = step.apis.after;
  const property = { schema, name: step.after.name };
  return entriesFor(step.before, key, api).flatMap((entry) =>
    (["request", "response"] as const).flatMap((way) => {
      const harm = travelsIn(way, schema) ? step.pairOf(entry, property)?.harmTo(way) : undefined;
      // Where it agrees with the map as that now is, the change is the map's own.
      if (!harm || entriesFor(step.after, key, api).some((heir) => !step.pairOf(heir, property)?.harms(way))) return [];
      return {
        kind:
          harm.kind === "type-changed" ? harm.kind : way === "request" ? "constraint-narrowed" : "constraint-widened",
        says: `is new, and does not match what ${code(entry.keyword)} allowed under its name`,
        facts: [entry.schema.node, harm.facts],
        harms: { [way]: true },
      };
    }),
  );
}
