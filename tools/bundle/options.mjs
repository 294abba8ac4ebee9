import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildFolder } from "../compile.mjs";
import { root } from "../process.mjs";

export const dist = join(root, "dist");

/** @type {import("esbuild").Plugin} */
const textImports = {
  name: "text-imports",
  setup(build) {
    build.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?text$/, "")),
      suffix: "?text",
    }));
    build.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === "?text" ? { contents: readFileSync(path), loader: "text" } : undefined,
    );
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
export const commonOptions = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  target: "es2023",
  alias: { "#core": join(buildFolder("wasm"), "web/core.js") },
  loader: { ".svg": "text" },
  plugins: [textImports],
  logLevel: "warning",
};
