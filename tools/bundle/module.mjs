// The module with its types, for Node and browsers.
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "../process.mjs";
import { commonOptions, dist } from "./options.mjs";

export async function bundleModule() {
  await build({ ...commonOptions, entryPoints: ["web/api/index.ts"], outfile: join(dist, "bombowa.mjs") });
}

export function bundleTypes() {
  const options = ["--project", "tsconfig.json", "--no-check", "--no-banner", "--silent"];
  const generator = join(root, "node_modules/.bin/dts-bundle-generator");
  run(generator, [...options, "-o", join(dist, "bombowa.d.mts"), "web/api/index.ts"]);
}
