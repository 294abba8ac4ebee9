// Inlines code, styles and art into shell.html.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../process.mjs";
import { commonOptions, dist } from "./options.mjs";

/** @returns {string} */
function paletteVariables() {
  const colours = readFileSync(join(root, "game/art/palette.inc"), "utf8").matchAll(/^COLOUR\((\w+), 0x(\w{6})\)/gm);
  return `:root{${Array.from(colours, ([, name, value]) => `--${name}:#${value}`).join(";")}}`;
}

/** @returns {Promise<string[]>} The files that went into the page. */
export async function bundlePage() {
  const { outputFiles, metafile } = await build({
    ...commonOptions,
    entryPoints: ["web/page/main.tsx"],
    outdir: dist,
    write: false,
    minify: true,
    metafile: true,
    legalComments: "none",
  });
  /** @param {string} extension */
  const output = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";

  // Inside a script element, "<!--" can make the HTML parser miss the closing tag.
  const script = output(".js").replaceAll("<!--", "\\x3C!--");
  /** @type {Record<string, string>} */
  const parts = {
    script,
    scriptHash: createHash("sha256").update(script).digest("base64"),
    styles: paletteVariables() + output(".css"),
  };
  const shell = readFileSync(join(root, "shell.html"), "utf8");
  writeFileSync(
    join(dist, "index.html"),
    shell.replace(/\{\{(\w+)\}\}/g, (placeholder, name) => parts[name] ?? placeholder),
  );
  return Object.keys(metafile.inputs);
}
