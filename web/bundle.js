// Bundles the page for tools/release: node bundle.js SITE.json FOLDER. What went into it is written to FOLDER.meta.json.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [site = "", outdir = ""] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints: ["src/page.ts", "src/style.css"],
  define: { SITE: readFileSync(site, "utf8") },
  loader: { ".png": "file", ".woff": "file", ".woff2": "file" },
  target: ["es2022", "safari16.4"],
  format: "esm",
  entryNames: "[name]-[hash]",
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
});
writeFileSync(`${outdir}.meta.json`, JSON.stringify(metafile));
