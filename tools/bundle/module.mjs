// The module with its types, for Node and browsers, and the command.
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "../process.mjs";
import { commonOptions, dist } from "./options.mjs";

export async function bundleModule() {
  await build({ ...commonOptions, entryPoints: ["web/api/index.ts"], outfile: join(dist, "bombowa.mjs") });
}

export async function bundleCommand() {
  await build({
    ...commonOptions,
    entryPoints: ["web/cli/main.ts"],
    outfile: join(dist, "cli.mjs"),
    platform: "node",
    define: {},
    banner: { js: "#!/usr/bin/env node" },
    // The command loads the module beside it, so the package holds one copy.
    alias: { bombowa: "./bombowa.mjs" },
    external: ["./bombowa.mjs"],
  });
}

export function bundleTypes() {
  const options = ["--project", "tsconfig.json", "--no-check", "--no-banner", "--silent"];
  const generator = join(root, "node_modules/.bin/dts-bundle-generator");
  run(generator, [...options, "-o", join(dist, "bombowa.d.mts"), "web/api/index.ts"]);
}
