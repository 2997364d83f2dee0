import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../test/support/hostile-text.ts";
import { fitSections } from "./sections.ts";

test("a long section gives way to a short one, and says how much it leaves out", () => {
  const long = { title: "Long", items: Array.from({ length: 100 }, () => "x".repeat(96)) };
  const text = fitSections(
    [long, { title: "Empty", items: [] }, { title: "Short", items: ["kept"] }],
    1000,
    "See the run.",
  );
  expect(text).toContain("- kept");
  expect(text).toContain("Left out for lack of room: 92 items. See the run.");
  expect(text.match(/^- x/gm)).toHaveLength(8);
  expect(text).not.toContain("Empty");
});

test("the sections never pass the limit, and every fold is closed", () => {
  const section = fc.record({
    title: fc.constant("A"),
    blocks: fc.boolean(),
    items: fc.array(fc.stringMatching(/^[a-z]{1,60}$/)),
  });
  fc.assert(
    fc.property(fc.array(section), fc.nat(1000), (sections, limit) => {
      const text = fitSections(sections, limit);
      expect(text.length).toBeLessThanOrEqual(limit);
      expect(text.split("<details").length).toBe(text.split("</details>").length);
    }),
    seeded(200),
  );
});
