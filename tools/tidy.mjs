// Runs clang-tidy on the units that the build compiles, each of which is a folder's sources.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { buildFolder, configure } from "./compile.mjs";
import { fail, outputOf, root } from "./process.mjs";
import { nativeToolchain } from "./toolchain/index.mjs";

/** @typedef {{ file: string, text: string, args: string[] }} Unit */

/**
 * @param {import("./compile.mjs").Platform} platform
 * @param {string[]} compilerArgs
 * @returns {Unit[]}
 */
function unitsOf(platform, compilerArgs) {
  const folder = buildFolder(platform);
  const args = ["-p", folder, ...compilerArgs.map((arg) => `--extra-arg=${arg}`)];
  /** @type {{ file: string }[]} */
  const commands = JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
  return commands.map(({ file }) => ({ file, text: readFileSync(file, "utf8"), args }));
}

/** @returns {Unit[]} Native ones first. The rest are em++'s, with what em++ would add. */
function allUnits() {
  configure("native");
  const sysroot = join(outputOf("em-config", ["CACHE"], { env: configure("wasm") }) ?? "", "sysroot");
  const implied = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  return [...unitsOf("native", []), ...unitsOf("wasm", implied)];
}

/**
 * @param {string[]} sources Relative to the checkout.
 * @returns {Promise<boolean>} Whether there was no finding.
 */
export async function tidy(sources) {
  const { env } = nativeToolchain();
  const units = allUnits();
  /** @param {string} path */
  const unitOf = (path) =>
    units.find(({ file, text }) => file === path || text.includes(`"${path}"`)) ?? fail(`No target builds ${path}.`);
  const chosen = new Set(sources.map((source) => unitOf(join(root, source))));

  const waiting = chosen.values();
  let finished = 0;
  let clean = true;
  const work = async () => {
    for (const { file, args } of waiting) {
      const findings = await new Promise((resolve) => {
        const options = ["--quiet", `--config-file=${join(root, ".clang-tidy")}`, ...args, file];
        execFile("clang-tidy", options, { env }, (error, stdout, stderr) =>
          resolve(error ? `\n${stdout}${stderr}` : ""),
        );
      });
      console.log(`[${++finished}/${chosen.size}] ${basename(file)}${findings}`);
      if (findings) clean = false;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
