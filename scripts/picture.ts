// Draws docs/images/review.png: what Countersign posts for examples/widgets. Needs Chromium and an emoji font.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import type { Session } from "../src/contract/session.ts";
import { emptyState } from "../src/contract/state-marker.ts";
import { Git } from "../src/source/git.ts";
import { scratchFolder } from "../src/source/scratch.ts";
import { planPosting } from "../src/stages/plan.ts";
import { runReview } from "../src/stages/review.ts";

const [picture = "docs/images/review.png"] = process.argv.slice(2);
const width = 900;
const scratch = scratchFolder().path;
const git = new Git(scratch);

function commitOf(side: "before" | "after") {
  git.text([`--work-tree=${resolve("examples/widgets", side)}`, "add", "--all"]);
  git.text(["-c", "user.name=author", "-c", "user.email=author@example.com", "commit", "--no-gpg-sign", "-m", side]);
  return { kind: "commit", sha: git.text(["rev-parse", "HEAD"]).trim() } as const;
}

git.text(["init"]);
const [base, head] = [commitOf("before"), commitOf("after")];
const session: Session = { schemaVersion: 1, command: "review", head, base, options: {}, config: {} };
const { review } = await runReview(session, { git });
const links = {
  rules: "https://example.com/rules",
  files: "https://example.com/files",
  run: "https://example.com/run",
};
const plan = await planPosting({
  session,
  review,
  threads: [],
  pastReviews: [],
  state: emptyState,
  git,
  options: { links },
});

const html = (markdown: string) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const box = (title: string, body: string) => `<section><header>${title}</header><div>${html(body)}</div></section>`;
const comments = (plan.review?.comments ?? [])
  .slice(0, 2)
  .map(({ line, body }) => box(`Comment on line ${line}`, body));
const page = join(scratch, "review.html");
writeFileSync(
  page,
  `<!doctype html><meta charset="utf-8"><style>
  ${readFileSync("node_modules/github-markdown-css/github-markdown-light.css", "utf8")}
  body.markdown-body { margin: 0; padding: 12px; font-size: 14px }
  section { border: 1px solid #d1d9e0; border-radius: 6px; margin-bottom: 12px; overflow: hidden }
  header { background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; padding: 8px 16px }
  section > div { padding: 16px 16px 4px } section > div > :first-child { margin-top: 0 }
  </style><body class="markdown-body">${box("Summary", plan.summary)}${comments.join("")}
  <script>document.title = document.body.offsetHeight</script>`,
);

function chromium(height: number, action: string): string {
  // Chromium has no sandbox for root.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const flags = [
    "--headless",
    "--hide-scrollbars",
    "--disable-background-networking",
    `--user-data-dir=${join(scratch, "profile")}`,
  ];
  const args = [...flags, ...sandbox, `--window-size=${width},${height}`, action, pathToFileURL(page).href];
  return execFileSync(process.env.CHROMIUM ?? "chromium", args, { encoding: "utf8", stdio: "pipe" });
}

mkdirSync(dirname(picture), { recursive: true });
chromium(Number(/<title>(\d+)/.exec(chromium(600, "--dump-dom"))?.[1]), `--screenshot=${resolve(picture)}`);
