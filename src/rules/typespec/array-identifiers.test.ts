import { testCases } from "../../../test/support/typespec-tester.ts";
import { arrayIdentifiers } from "./array-identifiers.ts";

const list = "model A {\nteeth: Tooth[];\n}\n";

testCases(
  arrayIdentifiers,
  [
    ["an item that loses its key", `${list}\n\nmodel Tooth { place: int32 }`, "teeth: Tooth[];"],
    [
      "the raw extension",
      'model A {\n@extension("x-ms-identifiers", #[])\nteeth: Tooth[];\n}',
      '@extension("x-ms-identifiers", #[])',
    ],
    ["an inherited id", `${list}model Part { id: string }\nmodel Tooth extends Part {}`],
    ["an item built on a library's model", `${list}model Tooth is ProxyResource<{}>;`],
    ["an augment", `${list}model Tooth {}\n@@identifiers(A.teeth, #[]);`],
    ["strings", "model A { teeth: string[] }"],
  ],
  `${list}\n\nmodel Tooth { @key place: int32 }`,
);
