import { fail } from "../process.mjs";
import { toolchainOnPath } from "./on-path.mjs";
import { pinnedIsInstalled, pinnedToolchain } from "./pinned.mjs";
import { environmentWithSdl } from "./sdl.mjs";

/**
 * @typedef {object} Toolchain
 * @property {string} id Differs between toolchains whose build folders cannot be shared.
 * @property {string} prefix Where to look first for headers and libraries.
 * @property {string} [launcher] The compiler cache, where the toolchain has one.
 * @property {NodeJS.ProcessEnv} env
 */

const getMicromamba = "Install micromamba (https://mamba.readthedocs.io) or conda";

/** @returns {Toolchain} */
export function wasmToolchain() {
  const toolchain = (pinnedIsInstalled() ? undefined : toolchainOnPath()) ?? pinnedToolchain();
  if (!toolchain) {
    fail(
      `No C++ toolchain for WebAssembly was found. ${getMicromamba} and run this again: the rest is set up for you. ` +
        "Emscripten 4, CMake and Ninja on PATH serve too.",
    );
  }
  return { ...toolchain, env: environmentWithSdl(toolchain) };
}

/**
 * Clang with its sanitizers and linters, whose verdicts depend on the version.
 * @returns {Toolchain}
 */
export function nativeToolchain() {
  return pinnedToolchain() ?? fail(`This needs the pinned toolchain. ${getMicromamba} and run it again.`);
}
