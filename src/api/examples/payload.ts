import { isList, isObject, type Json } from "../../source/json.ts";
import type { Api } from "../api.ts";
import type { Fact } from "../fact.ts";
import type { Node } from "../node.ts";
import { subtypesOf } from "../routes.ts";
import type { Schema } from "../schema.ts";
import { isCertainSecret } from "../secret-names.ts";
import { type Direction, travelsIn } from "../visibility.ts";
import { keywordJudge, localKeywords } from "./keywords.ts";

/** A place where an example's value does not fit its schema. */
export interface Misfit {
  /** The keyword that it breaks, `unknown` for a property that the schema lacks, or `open-enum`. */
  kind: string;
  at: Node;
  problem: string;
  because: Fact;
}

const maxVariantDepth = 8;

export class PayloadChecker {
  private readonly judge = keywordJudge();
  /** By branch, then by value. */
  private readonly verdicts: Record<Direction, Map<unknown, Map<unknown, boolean>>> = {
    request: new Map(),
    response: new Map(),
  };

  constructor(private readonly api: Api) {}

  misfits(at: Node, declared: Schema, direction: Direction, variantDepth = 0): Misfit[] {
    const { value } = at;
    // Azure's examples write null for what is not set, and its tools accept that.
    if (value === undefined || value === null || declared.opaque) return [];
    // Bundlers put what a `$ref` names in its place, so it is not the value that is shown.
    if (at.ref !== undefined) return [];
    const schema = isObject(value) ? this.subtypeFor(at, declared) : declared;
    const own = this.ownMisfit(at, value, schema);
    if (own) return [own];

    const { variants } = schema;
    const fitsOne = (variant: Schema) => this.fits(at, variant, direction, variantDepth + 1);
    if (variants.length > 0 && variantDepth < maxVariantDepth && !variants.some(fitsOne)) {
      return [
        {
          kind: "variant",
          at,
          problem: "fits none of the schema's alternatives",
          because: variants.map(({ node }) => node),
        },
      ];
    }
    const { items } = schema;
    if (isList(value)) return items ? at.children().flatMap((item) => this.misfits(item, items, direction)) : [];
    return isObject(value) ? this.memberMisfits(at, schema, direction) : [];
  }

  /** Judged once, since subtypes that take in their parent's `oneOf` lead back to each other, at every level. */
  private fits(at: Node, variant: Schema, direction: Direction, variantDepth: number): boolean {
    const verdicts = this.verdicts[direction];
    const known = verdicts.get(variant.node.value) ?? new Map<unknown, boolean>();
    verdicts.set(variant.node.value, known);
    if (!known.has(at.value)) {
      // A branch that leads back to itself adds no demand.
      known.set(at.value, true);
      known.set(
        at.value,
        this.misfits(at, variant, direction, variantDepth).every(({ kind }) => kind === "unknown"),
      );
    }
    return known.get(at.value) === true;
  }

  private ownMisfit(at: Node, value: Json, schema: Schema): Misfit | undefined {
    for (const part of schema.parts) {
      for (const keyword of Object.keys(part.value ?? {})) {
        if (!localKeywords.has(keyword)) continue;
        const setting = part.get(keyword);
        const problem = this.judge(keyword, setting.value ?? null, value);
        if (!problem) continue;
        // To AutoRest, an object with nothing declared in it is any value.
        if (
          keyword === "type" &&
          this.api.isArm &&
          setting.text === "object" &&
          !schema.values &&
          schema.properties.size === 0
        )
          continue;
        if (keyword !== "enum") return { kind: keyword, at, problem, because: setting };
        if (!this.api.isArm) return { kind: keyword, at, problem: "is not one of the enum's values", because: setting };
        // ARM compares enum values without regard to case.
        if (setting.children().some(({ text }) => text?.toLowerCase() === String(value).toLowerCase())) continue;
        const open = schema.get("x-ms-enum").get("modelAsString");
        const kind = open.isTrue && typeof value === "string" && !isDiscriminator(at, schema) ? "open-enum" : keyword;
        return { kind, at, problem: "is not one of the enum's values", because: [setting, open.exists ? open : []] };
      }
    }
    return undefined;
  }

  private memberMisfits(at: Node, schema: Schema, direction: Direction): Misfit[] {
    const { properties, values } = schema;
    const misfits: Misfit[] = [];
    for (const [name, because] of schema.required) {
      const property = properties.get(name);
      const isExempt =
        property && (!travelsIn(direction, property) || (direction === "response" && isCertainSecret(name, property)));
      if (!at.has(name) && !isExempt)
        misfits.push({ kind: "required", at: at.get(name), problem: "is required, but missing", because });
    }
    const extra = schema.get("additionalProperties");
    // ARM rejects what a model does not declare; plain JSON Schema allows it.
    const isClosed = extra.exists
      ? extra.value === false
      : this.api.isArm && properties.size > 0 && !schema.get("discriminator").exists;
    for (const member of at.children()) {
      const inner = properties.get(member.key) ?? values;
      if (inner) misfits.push(...this.misfits(member, inner, direction));
      else if (isClosed && schema.variants.length === 0 && !schema.get("patternProperties").exists) {
        misfits.push({
          kind: "unknown",
          at: member,
          problem: "is not in the schema",
          because: [
            schema.lacks("properties", member.key),
            extra.exists ? extra : [schema.lacks("additionalProperties"), schema.lacks("discriminator")],
          ],
        });
      }
    }
    return misfits;
  }

  /** The model that the value's discriminator names, or `schema` itself. */
  private subtypeFor(at: Node, schema: Schema): Schema {
    const name = schema.get("discriminator").text;
    const wanted = name === undefined ? undefined : at.get(name).text;
    if (wanted === undefined) return schema;
    const family = [schema];
    for (const member of family) {
      if ((member.definition.get("x-ms-discriminator-value").text ?? member.name) === wanted) return member;
      family.push(
        ...subtypesOf(this.api, member).filter(
          (subtype) => !family.some(({ definition }) => definition.value === subtype.definition.value),
        ),
      );
    }
    return schema;
  }
}

const isDiscriminator = ({ key }: Node, { node }: Schema) => node.parent?.parent?.get("discriminator").text === key;
