// Runs every test of the built product: C++ in WebAssembly, the module under Node, the page in a browser.
import { announce, run } from "./process.mjs";
import { scriptsIn } from "./scripts-in.mjs";

run(process.execPath, ["tools/unit.mjs", "wasm"]);

for (const folder of ["tests/api", "tests/wording", "tests/docs", "tests/tools", "tests/browser"]) {
  announce(`Running ${folder}`);
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...scriptsIn(folder, ".test.mjs")]);
}
