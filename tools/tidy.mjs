// clang-tidy spends most of its time on the standard library, so it reads each folder's sources as one unit.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { buildFolder, configure } from "./compile.mjs";
import { fail, outputOf, root } from "./process.mjs";
import { nativeToolchain } from "./toolchain/index.mjs";

/** @typedef {{ directory: string, command: string, file: string }} CompileCommand */

const folder = join(root, "build/tidy");

/**
 * @param {import("./compile.mjs").Platform} platform
 * @returns {CompileCommand[]}
 */
const commandsOf = (platform) => JSON.parse(readFileSync(join(buildFolder(platform), "compile_commands.json"), "utf8"));

/** @returns {CompileCommand[]} Native ones first. The rest are em++'s, with what em++ would add. */
function compileCommands() {
  configure("native");
  const sysroot = join(outputOf("em-config", ["CACHE"], { env: configure("wasm") }) ?? "", "sysroot");
  const implied = `--target=wasm32-unknown-emscripten --sysroot="${sysroot}" -isystem "${sysroot}/include/compat"`;
  const wasm = commandsOf("wasm").map((entry) => ({ ...entry, command: `${entry.command} ${implied}` }));
  return [...commandsOf("native"), ...wasm];
}

/**
 * Writes one source for each folder and set of options, and the commands that compile them.
 * @param {string[]} sources
 * @returns {string[]}
 */
function writeUnits(sources) {
  const commands = compileCommands();
  /** @type {Map<string, CompileCommand & { includes: string }>} */
  const units = new Map();
  for (const source of sources) {
    const path = join(root, source);
    const { directory, command } = commands.find(({ file }) => file === path) ?? fail(`No target builds ${source}.`);
    const options = command.replace(/ -o .* -c \S+/, "");
    const file = join(folder, `${units.size + 1}-${dirname(source).replaceAll("/", "-")}.cpp`);
    const key = dirname(source) + options;
    const unit = units.get(key) ?? { directory, file, command: `${options} -c "${file}"`, includes: "" };
    unit.includes += `#include "${path}"  // NOLINT(bugprone-suspicious-include)\n`;
    units.set(key, unit);
  }
  mkdirSync(folder, { recursive: true });
  for (const { file, includes } of units.values()) writeFileSync(file, includes);
  const database = JSON.stringify([...units.values()], ["directory", "command", "file"]);
  writeFileSync(join(folder, "compile_commands.json"), database);
  return Array.from(units.values(), ({ file }) => file);
}

/**
 * @param {string[]} sources Relative to the checkout.
 * @returns {Promise<boolean>} Whether there was no finding.
 */
export async function tidy(sources) {
  const { env } = nativeToolchain();
  const units = writeUnits(sources);
  const waiting = units.values();
  let clean = true;
  const work = async () => {
    for (const unit of waiting) {
      const findings = await new Promise((resolve) => {
        execFile("clang-tidy", ["--quiet", "-p", folder, unit], { cwd: root, env }, (error, stdout, stderr) =>
          resolve(error ? `\n${stdout}${stderr}` : ""),
        );
      });
      console.log(`${unit.slice(folder.length + 1)} (of ${units.length})${findings}`);
      if (findings) clean = false;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
