// The pinned toolchain: two conda-forge environments in the user's cache folder.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, onPath, root, run } from "../process.mjs";
import { cachePath } from "./cache.mjs";

const compiler = [
  "emscripten=4.0.9",
  "python=3.13",
  "cmake=4.4",
  "ninja=1.13",
  "rapidjson=1.1.0.post20250205",
  "doctest=2.5.2",
  "clang-tools=21",
  "compiler-rt=21",
  "libutf8proc=2.11",
];
// Emscripten's package depends on binaryen 117, which fails every -O2 link. So 121 is in a second environment.
const helpers = ["binaryen=121", "ccache=4.14"];

const compilerPrefix = cachePath("compiler", compiler);
const helpersPrefix = cachePath("helpers", helpers);

/** With these, every checkout on the machine shares what any of them has compiled. */
const compilerCacheSettings = {
  CCACHE_DIR: cachePath("objects", compiler),
  CCACHE_BASEDIR: root,
  CCACHE_NOHASHDIR: "1",
  CCACHE_COMPILERTYPE: "clang",
  CCACHE_DEPEND: "1",
  CCACHE_MAXSIZE: "2G",
  // A precompiled header holds its checkout's path, so ccache is given a checksum of its text instead.
  CCACHE_PCH_EXTSUM: "1",
  CCACHE_SLOPPINESS: "pch_defines,time_macros,include_file_mtime,include_file_ctime",
};

/** @param {string} prefix */
const readyMark = (prefix) => join(prefix, ".ready");

/** @returns {boolean} */
export function pinnedIsInstalled() {
  return [compilerPrefix, helpersPrefix].map(readyMark).every(existsSync);
}

/**
 * @param {string} installer
 * @param {string} prefix
 * @param {string[]} packages
 */
function createEnvironment(installer, prefix, packages) {
  if (existsSync(readyMark(prefix))) return;
  announce(`Installing ${packages.join(" ")} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(installer, ["create", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
  writeFileSync(readyMark(prefix), "");
}

/**
 * Installs what is missing. Gives nothing when that takes an installer and there is none.
 * @returns {import("./index.mjs").Toolchain | undefined}
 */
export function pinnedToolchain() {
  if (!pinnedIsInstalled()) {
    const installer = onPath("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
    if (!installer) return undefined;
    createEnvironment(installer, compilerPrefix, compiler);
    createEnvironment(installer, helpersPrefix, helpers);
  }
  const PATH = [join(compilerPrefix, "bin"), process.env.PATH].join(delimiter);
  // An activated emsdk would otherwise lend its own configuration and cache to this compiler.
  const env = { ...process.env, PATH, EM_CONFIG: undefined, EM_CACHE: undefined, EM_BINARYEN_ROOT: helpersPrefix };
  return {
    id: compilerPrefix,
    prefix: compilerPrefix,
    launcher: join(helpersPrefix, "bin/ccache"),
    env: { ...env, ...compilerCacheSettings },
  };
}
