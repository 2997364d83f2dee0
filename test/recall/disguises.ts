import { escapeKey } from "../../src/source/json.ts";

type Members = Record<string, unknown>;

/** A spec that is being rewritten without a change of meaning. */
export interface Rewrite {
  spec: Members;
  /** The models that have moved to `modelsFile`. */
  models: Members;
  /** Where what now stands at a pointer stood before. The last move comes first. */
  moves: { from: string; to: string }[];
  /** Whether to move what stands at this pointer. */
  chooses(pointer: string): boolean;
}

export const modelsFile = "models.json";

const isMembers = (value: unknown): value is Members => typeof value === "object" && value !== null;
const objectsIn = (value: unknown) =>
  Object.entries(isMembers(value) ? value : {}).filter((entry): entry is [string, Members] => isMembers(entry[1]));

function hoist({ spec, moves, chooses }: Rewrite, owner: unknown, pointer: string, section: string, prefix: string) {
  for (const [key, value] of objectsIn(owner)) {
    const from = `${pointer}/${escapeKey(key)}`;
    if (value.$ref || !chooses(from)) continue;
    const name = `${prefix}${Buffer.from(from).toString("hex")}`;
    spec[section] = { ...(spec[section] as Members), [name]: value };
    (owner as Members)[key] = { $ref: `#/${section}/${name}` };
    moves.unshift({ from, to: `/${section}/${name}` });
  }
}

/** Properties, parameters and responses are declared by themselves, and referred to. */
function behindRef(rewrite: Rewrite) {
  for (const [name, { properties }] of objectsIn(rewrite.spec.definitions))
    hoist(rewrite, properties, `/definitions/${escapeKey(name)}/properties`, "definitions", "Value");
  for (const [path, item] of objectsIn(rewrite.spec.paths)) {
    for (const [method, { parameters, responses }] of objectsIn(item)) {
      const pointer = `/paths/${escapeKey(path)}/${method}`;
      hoist(rewrite, parameters, `${pointer}/parameters`, "parameters", "Input");
      hoist(rewrite, responses, `${pointer}/responses`, "responses", "Answer");
    }
  }
}

/** A model's properties come from a parent. */
function behindAllOf({ spec, moves, chooses }: Rewrite) {
  for (const [name, model] of objectsIn(spec.definitions)) {
    const { properties, required, allOf = [], ...rest } = model;
    const from = `/definitions/${escapeKey(name)}`;
    // A discriminator stands with the property that it names.
    if (!properties || model.discriminator || !Array.isArray(allOf) || !chooses(`${from}/allOf`)) continue;
    const to = `${from}Base`;
    Object.assign(spec.definitions as Members, {
      [name]: { ...rest, allOf: [...allOf, { $ref: `#${to}` }] },
      [`${name}Base`]: { type: rest.type, description: "What is inherited.", properties, required },
    });
    moves.unshift({ from, to });
  }
}

/** Models stand in another file. */
function behindFile({ spec, models, chooses }: Rewrite, specFile: string) {
  for (const [name, model] of objectsIn(spec.definitions)) {
    if (!chooses(name)) continue;
    models[name] = model;
    delete (spec.definitions as Members)[name];
  }
  const redirect = (value: Members, own: string) => {
    const ref = typeof value.$ref === "string" && value.$ref.startsWith("#") ? value.$ref : undefined;
    const file = Object.hasOwn(models, /^#\/definitions\/([^/]+)/.exec(ref ?? "")?.[1] ?? "") ? modelsFile : specFile;
    if (ref && file !== own) value.$ref = `./${file}${ref}`;
    for (const [, inner] of objectsIn(value)) redirect(inner, own);
  };
  redirect(spec, specFile);
  redirect(models, modelsFile);
}

export const disguises = { $ref: behindRef, allOf: behindAllOf, "a file boundary": behindFile };
