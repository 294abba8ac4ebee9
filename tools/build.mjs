// Writes dist/. For a shorter edit cycle, --quick skips the optimiser, the types and the notices, and
// --bundle-only takes the C++ as it was last built.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleCommand, bundleModule, bundleTypes } from "./bundle/module.mjs";
import { dist } from "./bundle/options.mjs";
import { bundlePage } from "./bundle/page.mjs";
import { compile } from "./compile.mjs";
import { announce } from "./process.mjs";
import { noticesFile, thirdPartyNotices } from "./release/notices.mjs";

const bundleOnly = process.argv.includes("--bundle-only");
const quick = bundleOnly || process.argv.includes("--quick");
if (!bundleOnly) compile("wasm", ["core"], [`-DBOMBOWA_QUICK_LINK=${quick ? "ON" : "OFF"}`]);

announce("Bundling dist/");
mkdirSync(dist, { recursive: true });
await bundleModule();
await bundleCommand();
const bundled = await bundlePage();
if (!quick) {
  bundleTypes();
  writeFileSync(join(dist, noticesFile), thirdPartyNotices(bundled));
}
