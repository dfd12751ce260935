// Bundles each file of static/src/entries into static/dist, under the same name.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["static/src/entries/*"],
  outdir: "static/dist",
  bundle: true,
  minify: true,
  target: "es2020",
  loader: { ".svg": "copy", ".woff2": "file" },
  metafile: true,
  logLevel: "warning",
});

// Minifying drops the notices that the bundled packages' licences ask us to keep.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const notices = [...packages].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
});
writeFileSync("static/dist/licences.txt", notices.join(`\n${"-".repeat(72)}\n`));
