// Writes dist/. For a shorter edit cycle, --quick skips the optimiser and the types, and
// --bundle-only takes the C++ as it was last built.
import { mkdirSync } from "node:fs";
import { bundleCommand, bundleModule, bundleTypes } from "./bundle/module.mjs";
import { dist } from "./bundle/options.mjs";
import { bundlePage } from "./bundle/page.mjs";
import { compile } from "./compile.mjs";
import { announce } from "./process.mjs";

const bundleOnly = process.argv.includes("--bundle-only");
const quick = bundleOnly || process.argv.includes("--quick");
if (!bundleOnly) compile("wasm", ["core"], [`-DBOMBOWA_QUICK_LINK=${quick ? "ON" : "OFF"}`]);

announce("Bundling dist/");
mkdirSync(dist, { recursive: true });
await bundleModule();
await bundleCommand();
await bundlePage();
if (!quick) bundleTypes();
