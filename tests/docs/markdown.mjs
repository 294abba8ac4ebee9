// Finds the manual's pages, and the fenced blocks, headings and links in one.
import { readdirSync, readFileSync } from "node:fs";

export const pages = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

const fenced = /^( *)```(.*)\n([^]*?)^\1```$/gm;

/** A fence such as "json part error=unknown-key" has the kind "json part" and the settings `{ error }`. */
export function blocksIn(markdown) {
  return Array.from(markdown.matchAll(fenced), ({ 1: indent, 2: fence, 3: body, index }) => {
    const words = fence.trim().split(/\s+/);
    return {
      line: markdown.slice(0, index).split("\n").length,
      kind: words.filter((word) => !word.includes("=")).join(" "),
      settings: Object.fromEntries(words.filter((word) => word.includes("=")).map((word) => word.split("="))),
      body: body.replace(new RegExp(`^${indent}`, "gm"), ""),
    };
  });
}

export const proseOf = (page) => readFileSync(page, "utf8").replace(fenced, "");

export function anchorsOf(page) {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));
}

export function localLinksOf(page) {
  const targets = Array.from(
    proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\(([^)\s]+)\)/g),
    ([, target]) => target,
  );
  return targets.filter((target) => !/^\w+:/.test(target));
}
