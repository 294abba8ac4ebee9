// Fuzzes one reader, or each in turn: node tools/fuzz.mjs [NAME|all [SECONDS of CPU time [libFuzzer's arguments]]]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { buildFolder, compile } from "./compile.mjs";
import { announce, attempt, fail, outputOf } from "./process.mjs";
import { nativeToolchain } from "./toolchain/index.mjs";

const [choice = "all", seconds = "60", ...extra] = process.argv.slice(2);
if (!(Number(seconds) > 0)) fail("Usage: npm run fuzz [-- NAME|all [SECONDS]]");

compile("fuzz", ["fuzzer"], ["-DBOMBOWA_FUZZ=ON"]);
const fuzzer = join(buildFolder("fuzz"), "tests/fuzz/fuzzer");
const names = (outputOf(fuzzer, []) ?? fail("The fuzzer does not start.")).split("\n");
if (choice !== "all" && !names.includes(choice)) fail(`There is no target ${choice}. There are: ${names.join(", ")}.`);

// Recording a deep stack for each allocation would take much of the time.
const sanitizerEnv = { ASAN_OPTIONS: "malloc_context_size=3:quarantine_size_mb=32", ...nativeToolchain().env };

for (const name of choice === "all" ? names : [choice]) {
  // The corpus stays here, so each run goes on from the last.
  const cwd = join(buildFolder("fuzz"), "runs", name);
  mkdirSync(cwd, { recursive: true });
  announce(`Fuzzing ${name} for ${seconds} s of CPU time`);
  const env = { ...sanitizerEnv, BOMBOWA_FUZZ_TARGET: name, BOMBOWA_FUZZ_SECONDS: seconds };
  // With a mutator of our own, libFuzzer would no longer begin with short inputs.
  const flags = [
    "-dict=dictionary",
    "-timeout=60",
    "-print_final_stats=1",
    "-print_funcs=0",
    "-len_control=100",
    ...extra,
  ];
  if (!attempt(fuzzer, [...flags, "corpus"], { cwd, env })) fail(`The input that broke ${name} is in ${cwd}.`);
}
