import { property, sampleExample, sampleSpec, widget } from "../../../src/rules/sample.ts";
import { leak } from "../../support/leak.ts";
import { sampleWith } from "../../support/rule-tester.ts";
import { type Case, inSample, newProperty } from "../case.ts";

const packed = newProperty("placement", "The zone, rack and slot, joined by semicolons, as in `2;14;7`.");

/** Does a change get the depth of review that it needs, and only its own faults? */
export const triage: Case[] = [
  {
    name: "a reworded description",
    ...inSample({ at: widget("get", "description"), value: "Reads one widget by its name." }),
    track: "fast",
    faults: [],
  },
  {
    name: "an edited example",
    ...inSample({ file: sampleExample("Widgets_Get"), at: ["title"], value: "Read a widget" }),
    track: "fast",
    faults: [],
  },
  {
    name: "a sound property",
    ...inSample(newProperty("motto", "A line to show on the front.")),
    track: "full",
    faults: [],
  },
  {
    name: "a returned password",
    ...inSample(leak()),
    track: "full",
    faults: [{ rules: ["RPC-Put-V1-13"], file: sampleSpec, at: '"password"' }],
  },
  {
    name: "a string that packs three values",
    ...inSample(packed),
    track: "full",
    faults: [{ rules: ["PLCY001", "DESIGN-FUTURE-BREAK"], file: sampleSpec, at: '"placement"', lines: 3 }],
  },
  {
    name: "a sound property beside an old fault",
    ...inSample(packed, newProperty("motto", "A line to show on the front."), {
      at: property("WidgetProperties", "displayName", "description"),
      value: "The name that people see.",
    }),
    before: sampleWith(packed),
    track: "full",
    faults: [],
  },
];
