import { expect, test } from "vitest";
import { hazardsIn } from "./hygiene.ts";

const kindsIn = (body: string) => hazardsIn(body, ["https://github.com/acme/widgets"]).map(({ kind }) => kind);

test.each([
  ["Ask @maintainer", "mention"],
  ["Ask \\@maintainer", "mention"],
  ["Ask &#64;maintainer", "mention"],
  ["See #12", "issue-link"],
  ["See GH-12", "issue-link"],
  ["See other/repo#12", "issue-link"],
  ["See www.example.com", "link"],
  ["[a](https://github.com/acme/widgets-evil/x)", "link"],
  ["[a](https://github.com/acme/widgets/../../other)", "link"],
  ["![a](https://github.com/acme/widgets/a.png)", "image"],
  ["a <b> c", "html"],
  ["<details><summary><img src=x></summary>", "html"],
  ["a\n\n<!-- posted-by: countersign -->\n\nb", "marker"],
  ["```\na", "open-fence"],
  ["```\n  ::add-mask::a\n```", "command"],
  ["`##[error]`", "command"],
])("%j is caught as %s", (body, kind) => expect(kindsIn(body)).toEqual([kind]));

test("a body that GitHub would refuse for its length is caught", () => {
  expect(kindsIn("a".repeat(65_537))).toEqual(["length"]);
});

test("code, folds, our links and markers in their places are clean", () => {
  const body = [
    "<!-- review-state: pr=acme/widgets#1 -->",
    "`@doc` and `#12` in [a](https://github.com/acme/widgets/blob/a#L1)",
    "<details open><summary>Notes (1)</summary>",
    "```\n@maintainer <b>\n```",
    "</details>",
    "<!-- countersign-state: {} -->",
  ];
  expect(kindsIn(body.join("\n\n"))).toEqual([]);
});
