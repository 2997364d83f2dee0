import { valueAt } from "../../source/json.ts";
import type { Node } from "../node.ts";
import type { Change } from "./change.ts";
import { elementOf, type Name } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { modelOf, nameOfPart, type Placed, significantParts } from "./shape.ts";

export interface Sides<T> {
  before: T;
  after: T;
}

interface Site {
  name: Name;
  /** The part of the new schema that holds, or would hold, what changed. */
  holder: Node;
  /** Set when the holder is as it was, and the edit is the `$ref` that now leads to it. */
  redirect?: Node | undefined;
}

/**
 * Whose change it is, given the parts that hold a keyword before and after. A change in a shared model is that
 * model's, whoever takes it in; when the two parts are not versions of each other, it is the whole schema's.
 */
export function siteOf({ before, after }: Sides<Placed>, was: Node | undefined, now: Node | undefined): Site {
  const name = was ? nameOfPart(before, was) : now && nameOfPart(after, now);
  const twinsIn = (side: Placed, parts: Node[]) =>
    parts.filter((part) => name && elementOf(nameOfPart(side, part)) === elementOf(name));
  const [olds, news] = [twinsIn(before, before.schema.parts), twinsIn(after, now ? [now] : after.schema.parts)];
  const twin = news.find(({ pointer }) => pointer === was?.pointer) ?? news[0];
  if (name && twin && olds.length > 0) return { name, holder: twin };

  const [oldPart, newPart] = [mainPartOf(before), mainPartOf(after)];
  const [oldName, newName] = [nameOfPart(before, oldPart), nameOfPart(after, newPart)];
  const holder = now ?? newPart;
  const stoodBefore = valueAt(oldPart.document.content.data, holder.pointer) !== undefined;
  const redirect = stoodBefore && holder.pointer !== oldPart.pointer ? holder.via?.get("$ref") : undefined;
  if (elementOf(oldName) === elementOf(newName))
    return { name: oldName, holder, redirect: holder === newPart ? undefined : redirect };
  const [wasModel, isModel] = [oldPart, newPart].map((part) => modelOf(part) !== undefined);
  if (wasModel !== isModel) return { name: wasModel ? newName : oldName, holder, redirect };
  return { name: { ...oldName, standIn: newName.path.split(/[.[]/, 1)[0] || undefined }, holder, redirect };
}

const mainPartOf = ({ schema }: Placed) => significantParts(schema)[0] ?? schema.node;

/** Where a change from `was` to `now` is, and its proof. Either may be missing. */
export function atKeyword(
  sides: Sides<Placed>,
  keyword: string,
  was = sides.before.schema.get(keyword),
  now = sides.after.schema.get(keyword),
): Pick<Change, "name" | "at" | "facts"> {
  const { name, holder, redirect } = siteOf(
    sides,
    was.exists ? was.parent : undefined,
    now.exists ? now.parent : undefined,
  );
  return {
    name,
    at: redirect ?? (now.exists ? now : was.exists ? neighbourOf(was, holder) : holder),
    facts: [was.exists ? was : sides.before.schema.fact(keyword), now.exists ? now : sides.after.schema.fact(keyword)],
  };
}
