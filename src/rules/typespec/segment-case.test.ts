import { testCases } from "../../../test/support/typespec-tester.ts";
import { segmentCase } from "./segment-case.ts";

testCases(segmentCase, [
  ["a capital", 'model Gear {\n@segment("Gears")\nname: string;\n}', '@segment("Gears")'],
  [
    "a spread's segment",
    'model Gear {\n...ResourceNameParameter<Gear, SegmentName = "spur-gears">;\n}',
    "model Gear {",
  ],
  ["one lowercase word", 'model Gear { @segment("gears") name: string }'],
  ["a name's pattern", 'model Gear { ...ResourceNameParameter<Gear, "gearName", NamePattern = "A"> }'],
]);
