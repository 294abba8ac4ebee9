// Configures and builds the C++ under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, root, run } from "./process.mjs";
import { nativeToolchain, wasmToolchain } from "./toolchain/index.mjs";

/** @typedef {"wasm" | "native" | "fuzz"} Platform */

/**
 * @param {Platform} platform
 * @returns {string}
 */
export const buildFolder = (platform) => join(root, "build", platform);

/**
 * @param {Platform} platform
 * @param {string[]} [definitions] CMake's `-D` arguments.
 * @returns {NodeJS.ProcessEnv} The environment for the toolchain's programs.
 */
export function configure(platform, definitions = []) {
  const { id, prefix, launcher = "", env } = platform === "wasm" ? wasmToolchain() : nativeToolchain();
  const folder = buildFolder(platform);
  const mark = join(folder, "toolchain.txt");
  if (!existsSync(mark) || readFileSync(mark, "utf8") !== id) rmSync(folder, { recursive: true, force: true });

  const args = [
    "-S",
    root,
    "-B",
    folder,
    "-G",
    "Ninja",
    "--log-level=WARNING",
    `-DBOMBOWA_PREFIX=${prefix}`,
    `-DCMAKE_CXX_COMPILER_LAUNCHER=${launcher}`,
    ...(platform === "wasm" ? [`-DBOMBOWA_NODE=${process.execPath}`] : []),
    ...definitions,
  ];
  if (platform === "wasm") run("emcmake", ["cmake", ...args], { env });
  else run("cmake", [...args, "-DCMAKE_CXX_COMPILER=clang++"], { env });
  writeFileSync(mark, id);
  return env;
}

/**
 * @param {Platform} platform
 * @param {string[]} targets
 * @param {string[]} [definitions]
 */
export function compile(platform, targets, definitions) {
  const env = configure(platform, definitions);
  announce(`Compiling ${targets.join(", ")} (${platform}; the first time takes a few minutes)`);
  run("cmake", ["--build", buildFolder(platform), "--target", ...targets, "--", "-k", "0"], { env });
}
