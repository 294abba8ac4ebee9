// Tests the built product: node tools/test.mjs [FOLDER or FILE...]
// With no argument it runs everything: C++ in WebAssembly, the module under Node, and the page in a browser.
import { availableParallelism } from "node:os";
import { announce, run } from "./process.mjs";
import { scriptsIn } from "./scripts-in.mjs";

const chosen = process.argv.slice(2);
if (chosen.length === 0) run(process.execPath, ["tools/unit.mjs", "wasm"]);

const tests = chosen.length > 0 ? chosen : ["tests/browser", "tests/api", "tests/docs", "tests/tools"];
announce(`Running ${tests.join(", ")}`);
const scripts = tests.flatMap((test) => (test.endsWith(".mjs") ? test : scriptsIn(test, ".test.mjs")));
run(process.execPath, ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`, ...scripts]);
