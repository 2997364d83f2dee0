import { asJson } from "../../../test/support/rule-tester.ts";
import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { specIn, specOf } from "../versioning/sample.ts";
import { emitterConfig, sampleConfig, versioned } from "./sample.ts";
import { versionedChange } from "./versioned-change.ts";

const gear = (body: string, first = "2025-01-01") =>
  versioned(`v1: "${first}", v2: "2026-01-01-preview"`, `model Gear {\n${body}\n}`);
const draft = "@added(Versions.v2) draft?: string;";

testCases(
  versionedChange,
  [
    ["a property that goes", gear(draft), "model Gear {"],
    ["a new type", gear(`size: int64;\n${draft}`), "size: int64;"],
    ["a versioned type", gear("@typeChangedFrom(Versions.v2, int32) size: int64;")],
    ["a versioned rename", gear('@renamedFrom(Versions.v2, "size") teeth: int32;')],
    ["the loss of what only a preview had", gear("size: int32;")],
    ["a move into a spread", `${gear("...Sized;")}\nmodel Sized { size: int32 }`],
    ["a version that is retired", gear(draft, "2025-06-01")],
    [
      "a change that comes with its output",
      {
        ...projectWith(gear("")),
        [sampleConfig]: emitterConfig,
        [specIn("stable/2025-01-01")]: asJson(specOf("2025-01-01")),
      },
    ],
  ],
  gear(`size: int32;\n${draft}`),
);
