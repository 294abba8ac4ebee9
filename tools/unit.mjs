// Builds and runs the C++ unit tests: node tools/unit.mjs wasm|native [ROOM,ROOM... [doctest's arguments]]
import { execFile } from "node:child_process";
import { join } from "node:path";
import { buildFolder, compile } from "./compile.mjs";
import { announce, fail, root } from "./process.mjs";

const [platform, chosen, ...doctestArgs] = process.argv.slice(2);
if (platform !== "wasm" && platform !== "native") fail("Usage: node tools/unit.mjs wasm|native [ROOM [ARGUMENT...]]");

const rooms = chosen?.split(",") ?? ["ruleset", "engine", "game", ...(platform === "native" ? ["fuzz"] : [])];
const programs = rooms.map((name) => `${name}_tests`);
compile(platform, programs);

// Recording a deep stack for each allocation would take much of the time.
const env = { ASAN_OPTIONS: "malloc_context_size=3", ...process.env };

// They run side by side, and each prints its report when it ends.
for (const program of programs) {
  const path = join(buildFolder(platform), "tests", program);
  const args = platform === "wasm" ? [`${path}.cjs`, ...doctestArgs] : doctestArgs;
  execFile(
    platform === "wasm" ? process.execPath : path,
    args,
    { cwd: root, env, maxBuffer: Infinity },
    (error, stdout, stderr) => {
      announce(`Ran ${program} (${platform})\n${stdout}${stderr}`);
      if (error) process.exitCode = 1;
    },
  );
}
