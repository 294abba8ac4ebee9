// Runs clang-tidy on the units that the build compiles, each of which is a folder's sources. A unit that has passed is
// remembered in the user's cache folder by its content, and is not checked again until that changes.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { buildFolder, configure } from "./compile.mjs";
import { filesUsedBy, withAllTheyUse } from "./dependencies.mjs";
import { fail, outputOf, root } from "./process.mjs";
import { cachePath, digestOf } from "./toolchain/cache.mjs";
import { nativeToolchain } from "./toolchain/index.mjs";

/** @typedef {{ file: string, command: string, database: string, sources: string[] }} Unit */

const settings = join(root, ".clang-tidy");

/**
 * @param {import("./compile.mjs").Platform} platform
 * @param {string} implied What the platform's compiler would add to each command.
 * @returns {Unit[]}
 */
function unitsOf(platform, implied) {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readFileSync(join(buildFolder(platform), "compile_commands.json"), "utf8"));
  // Without the precompiled headers, a missing include is a finding.
  for (const each of commands) each.command = each.command.replace(/-Winvalid-pch.*cmake_pch\.hxx"? /, "") + implied;
  const database = join(buildFolder(platform), "tidy");
  mkdirSync(database, { recursive: true });
  writeFileSync(join(database, "compile_commands.json"), JSON.stringify(commands));
  return commands.map(({ file, command }) => {
    const path = relative(root, file);
    const sources = path.includes("/Unity/") ? filesUsedBy(path) : path.startsWith("build/") ? [] : [path];
    return { file, command, database, sources };
  });
}

/** @returns {Unit[]} Each once: the native one, where there are two. */
function allUnits() {
  configure("native");
  const sysroot = join(outputOf("em-config", ["CACHE"], { env: configure("wasm") }) ?? "", "sysroot");
  const implied = ` --target=wasm32-unknown-emscripten "--sysroot=${sysroot}" "-isystem${sysroot}/include/compat"`;
  const native = unitsOf("native", "");
  const builtNatively = new Set(native.flatMap(({ sources }) => sources));
  return [
    ...native,
    ...unitsOf("wasm", implied).filter(({ sources }) => sources.some((source) => !builtNatively.has(source))),
  ];
}

/**
 * The file whose existence says that this unit has passed. A comment on a line of its own changes no verdict.
 * @param {Unit} unit
 * @returns {string}
 */
function passMarkOf({ command, sources }) {
  const texts = [...withAllTheyUse(sources)].flatMap((file) => [
    file,
    readFileSync(join(root, file), "utf8").replace(/^ *\/\/(?!.*NOLINT).*\n/gm, ""),
  ]);
  return join(
    cachePath("tidy", [nativeToolchain().id, readFileSync(settings, "utf8")]),
    digestOf([command.replaceAll(resolve(root), ""), ...texts]),
  );
}

/**
 * @param {string[]} files Relative to the checkout. Each unit that holds or includes one of them is checked.
 * @returns {Promise<boolean>} Whether there was no finding.
 */
export async function tidy(files) {
  const { env } = nativeToolchain();
  const units = allUnits();
  const unbuilt = files.find((file) => file.endsWith(".cpp") && !units.some(({ sources }) => sources.includes(file)));
  if (unbuilt) fail(`No target builds ${unbuilt}.`);
  const touched = units.filter(({ sources }) => [...withAllTheyUse(sources)].some((file) => files.includes(file)));
  const chosen = touched.map((unit) => ({ ...unit, mark: passMarkOf(unit) })).filter(({ mark }) => !existsSync(mark));
  console.log(`${touched.length - chosen.length} of ${touched.length} units have passed before, and are unchanged.`);

  const waiting = chosen.values();
  let finished = 0;
  let clean = true;
  const work = async () => {
    for (const { file, database, mark } of waiting) {
      const findings = await new Promise((done) => {
        const options = ["--quiet", `--config-file=${settings}`, "-p", database, file];
        execFile("clang-tidy", options, { env }, (error, stdout, stderr) => done(error ? `\n${stdout}${stderr}` : ""));
      });
      console.log(`[${++finished}/${chosen.length}] ${basename(file)}${findings}`);
      mkdirSync(dirname(mark), { recursive: true });
      if (findings) clean = false;
      else writeFileSync(mark, "");
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
