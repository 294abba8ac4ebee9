// Writes the zip that players download: the page and the third-party notices.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { dist } from "./bundle/options.mjs";
import { root } from "./process.mjs";
import { noticesFile } from "./release/notices.mjs";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const archive = join(dist, `bombowa-obrona-${version}.zip`);
const files = ["index.html", noticesFile].map((name) => [name, readFileSync(join(dist, name))]);
writeFileSync(archive, zipSync(Object.fromEntries(files), { level: 9 }));
console.log(archive);
