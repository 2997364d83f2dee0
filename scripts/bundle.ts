import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesOf } from "./notices.ts";

const actions = existsSync("actions") ? readdirSync("actions") : [];

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/cli/main.ts", out: "cli" },
    ...actions.map((name) => ({ in: `src/actions/${name}.ts`, out: `actions/${name}` })),
  ],
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // jsonc-parser's default entry is a UMD build whose requires a bundler cannot see.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // LintDiff's rulesets read it as they load, for paths that nothing here uses.
  define: { __dirname: "import.meta.dirname" },
  // Bundled CommonJS packages still call require for Node's own modules.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  // Chunk names are hashed from the inputs' paths, which must not depend on where node_modules really is.
  preserveSymlinks: true,
  metafile: true,
  logLevel: "warning",
});
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(metafile, "."));
// Makes dist/ a folder of ES modules wherever it is copied.
writeFileSync("dist/package.json", '{ "type": "module" }\n');
