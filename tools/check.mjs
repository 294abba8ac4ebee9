// Tests and lints only what has changed since a commit, by default the last one: node tools/check.mjs [COMMIT]
import { existsSync } from "node:fs";
import { affectedBy } from "./affected.mjs";
import { announce, fail, outputOf, run } from "./process.mjs";

const listings = [
  ["diff", "--name-only", "--no-renames", process.argv[2] ?? "HEAD"],
  ["ls-files", "--others", "--exclude-standard"],
].map((args) => outputOf("git", args) ?? fail("Usage, in a git checkout: npm run check [-- COMMIT]"));
const changed = listings.join("\n").split("\n").filter(Boolean);
const present = changed.filter((file) => existsSync(file));
const { programs, scripts } = affectedBy(changed);

announce(`Changed files: ${changed.length}`);
// The WebAssembly tests share their objects with the build, so they cost far less than the native ones.
if (programs.length > 0) run(process.execPath, ["tools/unit.mjs", "wasm", programs.join()]);
if (changed.some((file) => file.startsWith("tests/fuzz/"))) run(process.execPath, ["tools/unit.mjs", "native", "fuzz"]);
if (changed.length > 0)
  run(process.execPath, [
    "tools/build.mjs",
    ...(scripts.some((test) => test.startsWith("tests/tools")) ? [] : ["--quick"]),
  ]);
const tests = scripts.filter((test) => existsSync(test));
if (tests.length > 0) run(process.execPath, ["tools/test.mjs", ...tests]);
if (present.length > 0) run(process.execPath, ["tools/lint.mjs", ...present]);
