import { expect, test } from "vitest";
import { parseTypeSpec } from "./typespec-parse.ts";

const source = `import "./other.tsp";
/** The service. */
@service
namespace Contoso.Widgets;

model Widget is Tracked<Props, Key = "name"> {
  ...Named;
  #suppress "no-unknown" "It is the caller's own data."
  @TypeSpec.encodedName("application/json", "colour")
  color?: string[] | unknown;
}
namespace Inner { union Kind { string, Big: "big" } }
interface Widgets { get is Read<Widget>; poke(@body what: Widget): void; }
#suppress "legacy" "Kept for old clients."
@@Legacy.flatten(Widget.color, "x");
`;

test("declarations come with their namespace, owner and the place of their name", () => {
  const { declarations, imports } = parseTypeSpec(source);
  expect(imports).toEqual(["./other.tsp"]);
  expect(declarations.map(({ kind, namespace, path }) => `${kind} ${namespace} ${path}`)).toEqual([
    "namespace Contoso Contoso",
    "namespace Contoso.Widgets Widgets",
    "model Contoso.Widgets Widget",
    "property Contoso.Widgets Widget.color",
    "namespace Contoso.Widgets.Inner Inner",
    "union Contoso.Widgets.Inner Kind",
    "member Contoso.Widgets.Inner Kind.string",
    "member Contoso.Widgets.Inner Kind.Big",
    "interface Contoso.Widgets Widgets",
    "operation Contoso.Widgets Widgets.get",
    "operation Contoso.Widgets Widgets.poke",
    "property Contoso.Widgets Widgets.poke.what",
  ]);
  expect(declarations.filter(({ start, end, name }) => source.slice(start, end) !== name)).toEqual([]);
  expect(declarations[1]).toMatchObject({ doc: "The service.", decorators: [{ name: "service" }] });
  expect(declarations[2]?.bases).toMatchObject([{ name: "Tracked", parts: [{}, { label: "Key" }] }, { name: "Named" }]);
  expect(declarations[3]).toMatchObject({
    isOptional: true,
    decorators: [{ name: "encodedName", args: [{}, { kind: "string", name: "colour" }] }],
    type: { kind: "union", parts: [{ kind: "array" }, { kind: "keyword", name: "unknown" }] },
  });
});

test("suppressions and augments name what they stand on", () => {
  const { suppressions, augments } = parseTypeSpec(source);
  expect(augments).toMatchObject([{ name: "flatten", target: "Widget.color", args: [{ name: "x" }] }]);
  expect(suppressions.map(({ code, target, start, end }) => [code, target, source.slice(start, end)])).toEqual([
    ["no-unknown", "Widget.color", `#suppress "no-unknown" "It is the caller's own data."`],
    ["legacy", "Widget.color", `#suppress "legacy" "Kept for old clients."`],
  ]);
});

test("a syntax error has its place, and endless nesting is one too", () => {
  expect(parseTypeSpec("model A {}\nmodel { }").fault?.offset).toBeGreaterThan(10);
  expect(parseTypeSpec(`alias A = ${"(".repeat(100_000)}`).fault?.message).toContain("nested too deeply");
});

test.each([
  ["// why\nmodel A {\r\n\ta: string,\r\n}", true],
  ['/** New. */ @summary("S") model A { @doc("D") a: string; }\n@@doc(A, "D");', true],
  ['#suppress "x" "y"\nmodel A { a: string; }', true],
  ['#deprecated "y"\nmodel A { a: string; }', false],
  ["model A { a?: string; }", false],
  ['model A { a: string = "x"; }', false],
  ["model A { @secret a: string; }", false],
  ["model A { @Other.doc a: string; }", false],
  ["model A { b: string; }", false],
])("%j has the shape of the plain model: %s", (text, isSame) => {
  expect(parseTypeSpec(text).shape() === parseTypeSpec("model A { a: string; }").shape()).toBe(isSame);
});
