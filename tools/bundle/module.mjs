// The module with its types, for Node and browsers.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { commonOptions, dist } from "./options.mjs";

export async function bundleModule() {
  await build({ ...commonOptions, entryPoints: ["web/api/index.ts"], outfile: join(dist, "bombowa.mjs") });
  writeFileSync(join(dist, "bombowa.d.mts"), "");
}
