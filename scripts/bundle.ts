import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleOptions } from "./bundle-options.ts";
import { noticesOf } from "./notices.ts";

const actions = existsSync("actions") ? readdirSync("actions") : [];

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...bundleOptions,
  entryPoints: [
    { in: "src/cli/main.ts", out: "cli" },
    ...actions.map((name) => ({ in: `src/actions/${name}.ts`, out: `actions/${name}` })),
  ],
  outdir: "dist",
  metafile: true,
});
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(metafile, "."));
// Makes dist/ a folder of ES modules wherever it is copied.
writeFileSync("dist/package.json", '{ "type": "module" }\n');
