// Checks layout, layers, types and lint rules: node tools/lint.mjs [--fix] [--format-only] [PATH...]
// All but --format-only needs a build first, for the bridge's types and the compile commands.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { filesUsedBy } from "./dependencies.mjs";
import { layerFault } from "./layers.mjs";
import { announce, attempt, fail, outputOf, root } from "./process.mjs";
import { tidy } from "./tidy.mjs";
import { nativeToolchain } from "./toolchain/index.mjs";

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { fix: { type: "boolean" }, "format-only": { type: "boolean" } },
});
const { env } = nativeToolchain();

const listing = outputOf("git", ["ls-files", "--cached", "--others", "--exclude-standard", "--", ...paths]);
const files = (listing ?? fail("Linting needs a git checkout.")).split("\n").filter((file) => existsSync(file));

/**
 * @param {string} title
 * @param {RegExp} pattern
 * @param {(matching: string[]) => boolean | Promise<boolean>} passes
 */
async function check(title, pattern, passes) {
  const matching = files.filter((file) => pattern.test(file));
  if (matching.length === 0) return;
  announce(`${title} (${matching.length} files)`);
  if (!(await passes(matching))) process.exitCode = 1;
}

/**
 * @param {string} name
 * @param {string[]} args
 */
const npmTool = (name, args) => attempt(join(root, "node_modules/.bin", name), args);

await check("clang-format", /\.(cpp|h)$/, (sources) =>
  attempt("clang-format", [...(flags.fix ? ["-i"] : ["--dry-run", "--Werror"]), ...sources], { env }),
);
await check("prettier", /\.(tsx?|mjs|css)$/, (sources) =>
  npmTool("prettier", ["--log-level=warn", flags.fix ? "--write" : "--check", ...sources]),
);
await check("layers", /^(ruleset|engine|game|web)\/.*\.(cpp|h|tsx?)$/, (sources) => {
  const faults = sources.flatMap((file) =>
    [file, ...filesUsedBy(file)].flatMap((used) => layerFault(file, used) ?? []),
  );
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
});
if (!flags["format-only"]) {
  await check("tsc --strict", /^(web|tools)\/.*\.(tsx?|mjs)$/, () => npmTool("tsc", ["--strict"]));
  await check("eslint", /\.(tsx?|mjs)$/, (sources) => npmTool("eslint", ["--max-warnings=0", ...sources]));
  await check("clang-tidy", /\.(cpp|h|inc)$/, tidy);
}
