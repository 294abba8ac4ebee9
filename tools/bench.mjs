// Runs the benchmarks whose names contain the argument, or all of them. The libraries that they compare against are
// installed apart from the product's packages.
import { announce, attempt, run } from "./process.mjs";
import { scriptsIn } from "./scripts-in.mjs";

run(process.execPath, ["tools/install.mjs", "tests/bench"]);

for (const script of scriptsIn("tests/bench", ".bench.mjs").filter((name) => name.includes(process.argv[2] ?? ""))) {
  announce(script);
  if (!attempt(process.execPath, [script])) process.exitCode = 1;
}
