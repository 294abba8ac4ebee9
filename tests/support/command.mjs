// Runs the built command.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const command = resolve("dist/cli.mjs");

/** An environment with no desktop, so that `open` opens nothing. */
export const headless = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "" };

export function bombowa(args, input, env = {}) {
  return spawnSync(process.execPath, [command, ...args], { input, encoding: "utf8", env: { ...headless, ...env } });
}

/** A temporary folder with these files, by path, which is removed when the process ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "bombowa-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
