// The licences of all that is compiled or bundled into the page, read from the copies that were used.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, outputOf, root } from "../process.mjs";
import { wasmToolchain } from "../toolchain/index.mjs";

/** @typedef {{ name: string, licence: string }} Notice */

export const noticesFile = "THIRD-PARTY-NOTICES.txt";

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8").trim();

/** @returns {Notice[]} */
function compiledNotices() {
  const { env } = wasmToolchain();
  /** @param {string} name */
  const setting = (name) => outputOf("em-config", [name], { env }) ?? fail(`Emscripten has no setting ${name}.`);
  const emscripten = setting("EMSCRIPTEN_ROOT");
  const sdlHeader = read(setting("CACHE"), "sysroot/include/SDL2/SDL.h");
  return [
    { name: "Emscripten", licence: read(emscripten, "LICENSE") },
    { name: "musl", licence: read(emscripten, "system/lib/libc/musl/COPYRIGHT") },
    { name: "LLVM's libc++, libc++abi and compiler-rt", licence: read(emscripten, "system/lib/libcxx/LICENSE.TXT") },
    { name: "SDL2", licence: sdlHeader.slice("/*".length, sdlHeader.indexOf("*/")).trim() },
    // RapidJSON's headers only point at their licence.
    { name: "RapidJSON", licence: read(root, "tools/release/rapidjson-licence.txt") },
  ];
}

/**
 * @param {string} name
 * @returns {Notice}
 */
function packageNotice(name) {
  const folder = join(root, "node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) ?? fail(`${name} has no licence file.`);
  return { name, licence: read(folder, file) };
}

/**
 * @param {string[]} bundledFiles
 * @returns {string}
 */
export function thirdPartyNotices(bundledFiles) {
  const packages = new Set(bundledFiles.flatMap((file) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []));
  const notices = [...compiledNotices(), ...[...packages].sort().map(packageNotice)];
  const sections = notices.map(({ name, licence }) => `${name}\n${"=".repeat(name.length)}\n\n${licence}\n`);
  return ["Bombowa Obrona's page and module hold the following work by others.\n", ...sections].join("\n\n");
}
