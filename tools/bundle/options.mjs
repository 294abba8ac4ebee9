import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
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

/** @type {import("esbuild").Plugin} */
const wasmImport = {
  name: "wasm-import",
  setup(build) {
    build.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(buildFolder("wasm"), "web/core.wasm") }));
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: gzipSync(readFileSync(path)), loader: "base64" }));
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
  plugins: [textImports, wasmImport],
  // The glue can look for a .wasm beside it. It never does here, but a user's bundler would follow the address.
  define: { "import.meta.url": "undefined" },
  logLevel: "warning",
};
