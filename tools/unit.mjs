// Builds and runs the C++ unit tests: node tools/unit.mjs wasm|native [ROOM [doctest's arguments]]
import { join } from "node:path";
import { buildFolder, compile } from "./compile.mjs";
import { announce, fail, run } from "./process.mjs";

const [platform, room, ...doctestArgs] = process.argv.slice(2);
if (platform !== "wasm" && platform !== "native") fail("Usage: node tools/unit.mjs wasm|native [ROOM [ARGUMENT...]]");

const rooms = ["ruleset", "engine", "game", ...(platform === "native" ? ["fuzz"] : [])];
const programs = (room ? [room] : rooms).map((name) => `${name}_tests`);
compile(platform, programs);

for (const program of programs) {
  announce(`Running ${program} (${platform})`);
  const path = join(buildFolder(platform), "tests", program);
  if (platform === "wasm") run(process.execPath, [`${path}.cjs`, ...doctestArgs]);
  else run(path, doctestArgs);
}
