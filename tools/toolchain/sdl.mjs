// Emscripten's SDL2 port. It downloads its source from GitHub; where that is out of reach, Debian's copy serves.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, attempt, fail, outputOf, run } from "../process.mjs";
import { cachePath } from "./cache.mjs";

// The Debian suite whose libsdl2 is the 2.32 that the port expects.
const suite = "trixie";
const folder = cachePath("sdl2", [suite]);
const debianSource = join(folder, "source");

/** @returns {string | undefined} */
function debianMirror() {
  const targets = outputOf("apt-get", ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]) ?? "";
  return targets.split("\n").find((address) => /\/debian\/?$/.test(address));
}

/** Downloads Debian's SDL2 source. It uses a private list and state folder, so the system's apt is unchanged. */
function fetchDebianSource() {
  const mirror = debianMirror();
  if (!mirror) fail("The SDL2 port could not download its source from GitHub. Check the connection and try again.");

  announce("Taking the SDL2 source from Debian instead");
  const work = join(folder, "download");
  rmSync(work, { recursive: true, force: true });
  for (const part of ["lists/partial", "empty", "source"]) mkdirSync(join(work, part), { recursive: true });
  const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
  writeFileSync(join(work, "sources.list"), `deb-src [signed-by=${keyring}] ${mirror} ${suite} main\n`);
  const options = [
    `Dir::Etc::sourcelist=${join(work, "sources.list")}`,
    `Dir::Etc::sourceparts=${join(work, "empty")}`,
    `Dir::State::lists=${join(work, "lists")}`,
    "Dir::Cache::pkgcache=",
    "Dir::Cache::srcpkgcache=",
  ].flatMap((option) => ["-o", option]);
  run("apt-get", [...options, "update"], { cwd: work });
  run("apt-get", [...options, "source", "--download-only", "libsdl2"], { cwd: work });

  const archive = readdirSync(work).find((name) => /\.orig\.tar\.(gz|xz)$/.test(name));
  if (!archive) fail("Debian's libsdl2 source package holds no upstream archive.");
  // The Android project has dangling links, which break the port's copy step.
  run("tar", ["-xf", archive, "-C", "source", "--strip-components=1", "--exclude=android-project*"], { cwd: work });
  renameSync(join(work, "source"), debianSource);
  rmSync(work, { recursive: true });
}

/**
 * Builds the port on first use, and gives the environment in which `em++` finds it.
 * @param {import("./index.mjs").Toolchain} toolchain
 * @returns {NodeJS.ProcessEnv}
 */
export function environmentWithSdl({ id, env }) {
  const local = { ...env, EMCC_LOCAL_PORTS: `sdl2=${debianSource}` };
  const built = cachePath("sdl2-built", [id]);
  if (!existsSync(built)) {
    announce("Building the SDL2 port (once, about a minute)");
    const build = ["build", "sdl2"];
    if (!existsSync(debianSource) && !attempt("embuilder", build, { env, stdio: "ignore" })) fetchDebianSource();
    if (existsSync(debianSource)) run("embuilder", build, { env: local });
    writeFileSync(built, "");
  }
  return existsSync(debianSource) ? local : env;
}
