// Bundles the viewer into the crate, with the licences of what is bundled.
// With --check, fails if the committed files are not what the source gives.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const { outputFiles, metafile } = await build({
  absWorkingDir: here("."),
  entryPoints: ["src/main.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  banner: { js: "// Built from viewer/src. licences.txt has the licences of the libraries in it." },
  metafile: true,
  write: false,
});

const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
const packages = inputs
  .filter(([path, { bytesInOutput }]) => bytesInOutput > 0 && path.startsWith("node_modules/"))
  .map(([path]) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)[0]);
const licences = [...new Set(packages)].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(here(`${folder}/package.json`), "utf8"));
  const text = readFileSync(here(`${folder}/LICENSE`), "utf8").replaceAll("\r", "");
  return `== ${name} ${version}\n\n${text.trim()}\n`;
});

const files = { "viewer.js": outputFiles[0].text, "licences.txt": licences.join("\n") };
for (const [name, content] of Object.entries(files)) {
  const path = here(`../crates/viewer/page/${name}`);
  if (!process.argv.includes("--check")) {
    writeFileSync(path, content);
  } else if (readFileSync(path, "utf8") !== content) {
    console.error(`${path} is out of date; run \`npm run build\``);
    process.exitCode = 1;
  }
}
