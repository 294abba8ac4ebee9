import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const entry = new URL("../../tools/toolchain/index.mjs", import.meta.url).href;

/** Chooses a toolchain on a machine with an empty cache, whose PATH holds only stand-ins with these exit codes. */
function chooseWith(t, exitCodes) {
  const home = mkdtempSync(join(tmpdir(), "bombowa-"));
  t.after(() => rmSync(home, { recursive: true }));
  const [bin, log] = [join(home, "bin"), join(home, "calls")];
  mkdirSync(bin);
  writeFileSync(log, "");
  for (const [name, code] of Object.entries(exitCodes)) {
    const createPrefix = '[ "$1" = create ] && /bin/mkdir -p "$4"';
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >>"${log}"\n${createPrefix}\nexit ${code}\n`, {
      mode: 0o755,
    });
  }
  const script = `import(${JSON.stringify(entry)}).then((toolchain) => toolchain.wasmToolchain())`;
  const env = { PATH: bin, HOME: home, XDG_CACHE_HOME: join(home, "cache") };
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], { env, encoding: "utf8" });
  return { status, stderr: stderr.trim(), calls: readFileSync(log, "utf8"), cache: env.XDG_CACHE_HOME };
}

test("with no installer and no compiler, one message says what to install", (t) => {
  const { status, stderr } = chooseWith(t, {});
  assert.equal(status, 1);
  assert.match(stderr, /^No C\+\+ toolchain.*Install micromamba.*Emscripten[^\n]*$/);
});

test("an Emscripten on PATH that links the probe serves, and nothing is installed", (t) => {
  const { status, calls } = chooseWith(t, { "em++": 0, embuilder: 0, cmake: 0, ninja: 0, micromamba: 0 });
  assert.equal(status, 0);
  assert.match(calls, /em\+\+ -std=c\+\+23 -O2/);
  assert.doesNotMatch(calls, /micromamba/);
});

test("one that fails the probe gives way to the pinned toolchain, in the user's cache", (t) => {
  const { status, calls, cache } = chooseWith(t, { "em++": 1, embuilder: 0, cmake: 0, ninja: 0, conda: 0 });
  assert.equal(status, 0);
  assert.ok(calls.includes(`conda create --yes --prefix ${cache}/bombowa/`));
  assert.match(calls, /emscripten=4\.0\.9[^]*binaryen=121/);
});
