import type { BuildOptions } from "esbuild";

/** For dist/, and for the programs that the benchmark times. */
export const bundleOptions = {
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
  // Node keeps quiet about their deprecations only while they live in node_modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);process.noDeprecation||=true;',
  },
  // Chunk names are hashed from the inputs' paths, which must not depend on where node_modules really is.
  preserveSymlinks: true,
  logLevel: "warning",
} satisfies BuildOptions;
