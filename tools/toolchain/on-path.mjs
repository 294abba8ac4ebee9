// The user's own Emscripten, which serves if it can link what this project needs.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { announce, attempt, onPath, outputOf } from "../process.mjs";
import { cachePath } from "./cache.mjs";

const probe = `#include <expected>
#include <utility>
enum class Answer { Yes };
int main() { return std::expected<int, int>{std::to_underlying(Answer::Yes)}.value_or(1); }
`;

/** @returns {import("./index.mjs").Toolchain | undefined} */
export function toolchainOnPath() {
  const compiler = onPath("em++");
  if (!compiler || !onPath("cmake") || !onPath("ninja")) return undefined;

  const folder = cachePath("probe", [compiler, outputOf(compiler, ["--version"]) ?? "", probe]);
  const passed = join(folder, "passed");
  if (!existsSync(passed)) {
    announce(`Trying ${compiler} on a C++23 -O2 program`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "probe.cpp"), probe);
    const args = ["-std=c++23", "-O2", "probe.cpp", "-o", "probe.js"];
    if (!attempt(compiler, args, { cwd: folder, stdio: "ignore" })) {
      console.log("It cannot link that, so it is not used.");
      return undefined;
    }
    writeFileSync(passed, "");
  }
  return { id: folder, prefix: dirname(dirname(compiler)), env: { ...process.env } };
}
