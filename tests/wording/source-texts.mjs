// Finds the string literals in the C++, and tells which of them are said to a user.
import { readdirSync, readFileSync } from "node:fs";

const rooms = ["ruleset", "engine", "game", "web/bridge"];

const comment = String.raw`//.*|/\*[^]*?\*/`;
const character = String.raw`(?<!\w)'(?:[^'\\]|\\.)+'`;
const string = String.raw`R"(?<fence>\w*)\((?<raw>[^]*?)\)\k<fence>"|"(?<plain>(?:[^"\\\n]|\\.)*)"`;
const token = new RegExp(`#include.*|${comment}|${character}|${string}`, "g");

const unescaped = (plain) => plain.replace(/\\(.)/g, (_, letter) => ({ n: "\n", t: "\t" })[letter] ?? letter);

/** Each with its line and the code before it. Neighbours are joined, as the compiler joins them. */
export function literalsIn(source) {
  const literals = [];
  let end = 0;
  for (const { index, 0: whole, groups } of source.matchAll(token)) {
    if (groups.raw === undefined && groups.plain === undefined) continue;
    const text = groups.raw ?? unescaped(groups.plain);
    const before = source.slice(end, index);
    if (literals.length > 0 && before.trim() === "") literals.at(-1).text += text;
    else literals.push({ text, before, line: source.slice(0, index).split("\n").length });
    end = index + whole.length;
  }
  return literals;
}

/** A sentence or a good part of one, a caption, a template with words in it, or whatever is handed straight to a translation. */
export function isSaid({ text, before }) {
  if (/static_assert\([^;]*$/.test(before)) return false;
  if (/\b[tT]ranslat\w*(\(\))?(\.\w+)?\(\s*$/.test(before)) return true;
  const isSentence = /\S \S/.test(text) && /[^.][.?!]\)?$/.test(text.trimEnd());
  const isClause = /(\w+ ){3}/.test(text) && / (is|are|has|have|must|cannot) /.test(text);
  const isCaption = /^[A-Z][a-z]*( [a-z]+)+$/.test(text);
  return /[a-z]{2}/i.test(text) && (isSentence || isClause || isCaption || /\{\d\}/.test(text));
}

export function sourceLiterals() {
  return rooms.flatMap((room) =>
    readdirSync(room, { recursive: true })
      .filter((name) => /\.(cpp|h|inc)$/.test(name))
      .sort()
      .flatMap((name) => {
        const file = `${room}/${name}`;
        return literalsIn(readFileSync(file, "utf8")).map((literal) => ({ ...literal, file }));
      }),
  );
}
