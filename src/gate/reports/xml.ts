import { XMLParser } from "fast-xml-parser";
import { InputError, messageOf } from "../../contract/errors.ts";

export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Parsed = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  removeNSPrefix: true,
  parseTagValue: false,
  ignorePiTags: true,
  htmlEntities: true,
});

export function parseXml(xml: string): Element {
  // No runner declares entities, and declared ones can expand without bound.
  if (/^\s*(<\?[^>]*>\s*)?<!DOCTYPE[^>]*\[/.test(xml)) throw new InputError("the report declares XML entities");
  try {
    const [root] = elementsOf(parser.parse(xml, true));
    if (root) return root;
    throw new Error("it has no element");
  } catch (error) {
    throw new InputError(`the report is not XML: ${messageOf(error)}`);
  }
}

function elementsOf(nodes: Parsed[]): Element[] {
  return nodes.flatMap(({ ":@": attributes = {}, ...node }) =>
    Object.entries(node).flatMap(([tag, content]) => {
      if (!Array.isArray(content)) return [];
      const text = content.map((child: Parsed) => child["#text"] ?? "").join("");
      return [{ tag, attributes: attributes as Element["attributes"], children: elementsOf(content), text }];
    }),
  );
}

export const descendants = (element: Element, tag: string): Element[] =>
  element.children.flatMap((child) => [...(child.tag === tag ? [child] : []), ...descendants(child, tag)]);
