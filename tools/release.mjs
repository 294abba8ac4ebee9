// Writes the zip that players download: the page and the third-party notices.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { dist } from "./bundle/options.mjs";
import { bundlePage } from "./bundle/page.mjs";
import { root } from "./process.mjs";
import { thirdPartyNotices } from "./release/notices.mjs";

const notices = thirdPartyNotices(await bundlePage());
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const archive = join(dist, `bombowa-obrona-${version}.zip`);
const files = { "index.html": readFileSync(join(dist, "index.html")), "THIRD-PARTY-NOTICES.txt": strToU8(notices) };
writeFileSync(archive, zipSync(files, { level: 9 }));
console.log(archive);
