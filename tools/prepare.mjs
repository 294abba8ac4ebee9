// npm's `prepare` step: builds dist/ when the package is packed, or installed from git or from a folder.
// npm also calls it on installing the checkout's own dependencies, which for a git URL comes just before the real call.
import { relative } from "node:path";
import { root, run } from "./process.mjs";

const { npm_command, npm_config_local_prefix = "", npm_config_global, npm_config_ignore_scripts } = process.env;
const ownDependencies =
  ["ci", "install"].includes(npm_command ?? "") && !npm_config_global && relative(root, npm_config_local_prefix) === "";

// Some releases of npm run `prepare` in spite of --ignore-scripts.
if (!ownDependencies && npm_config_ignore_scripts !== "true") {
  // Standard output belongs to npm, which prints the tarball's name there.
  for (const script of ["tools/install.mjs", "tools/build.mjs"]) run(process.execPath, [script], { stdio: [0, 2, 2] });
}
