// Holds web/polish/ against the C++ sources. It needs no build.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { isSaid, literalsIn, sourceLiterals } from "./source-texts.mjs";

/** What a language model reads is part of Marinara's protocol, and is English in every language. */
const isProtocol = ({ file }) => file.startsWith("engine/prompt/");

const literals = sourceLiterals();

/** Read as pairs of strings, since JSON.parse would hide a key that one file has twice. */
const entries = readdirSync("web/polish").flatMap((file) => {
  const source = readFileSync(`web/polish/${file}`, "utf8");
  JSON.parse(source);
  const strings = Array.from(source.matchAll(/"(?:[^"\\]|\\.)*"/g), ([string]) => JSON.parse(string));
  return strings.flatMap((english, index) => (index % 2 ? [] : { file, english, polish: strings[index + 1] }));
});
const polishOf = new Map(entries.map(({ english, polish }) => [english, polish]));
const described = ({ file, english }) => `${file}: ${english}`;

test("literals are read as the compiler reads them", () => {
  const source = String.raw`
    #include "a.h"
    // "A comment."
    f('"', 1'000, "Say \"hi\" "  R"(to "{0}".)", "two words", translated("tier"));
    static_assert(true, "Not for users.");`;
  assert.deepEqual(
    literalsIn(source).map((literal) => [literal.text, isSaid(literal)]),
    [
      ['Say "hi" to "{0}".', true],
      ["two words", false],
      ["tier", true],
      ["Not for users.", false],
    ],
  );
});

test("every text that the C++ says has its Polish", () => {
  const said = literals.filter((literal) => isSaid(literal) && !isProtocol(literal));
  assert.ok(said.length > 500);
  const missing = said.filter(({ text }) => !polishOf.has(text));
  assert.deepEqual(
    missing.map(({ file, line, text }) => `${file}:${line}: ${text}`),
    [],
  );
});

test("the catalogues hold no text that the C++ has lost", () => {
  const texts = new Set(literals.map(({ text }) => text));
  // A command's placeholder is written inside its syntax, or made from the key of an attribute.
  for (const { text } of literals) {
    texts.add(`<${text}>`);
    for (const [, name] of text.matchAll(/<([a-zA-Z.]+)[:>]/g)) texts.add(`<${name}>`);
  }
  assert.deepEqual(entries.filter(({ english }) => !texts.has(english)).map(described), []);
});

test("one English text has one Polish", () => {
  assert.deepEqual(entries.filter(({ english, polish }) => polishOf.get(english) !== polish).map(described), []);
});

test("the Polish takes the same arguments as the English", () => {
  const argumentsOf = (text) => [...new Set(text.match(/\{\d\}/g))].sort().join();
  const differing = entries.filter(({ english, polish }) => !polish || argumentsOf(english) !== argumentsOf(polish));
  assert.deepEqual(differing.map(described), []);
});

test("the bridge never words a failure without its language", () => {
  const unspoken = readdirSync("web/bridge", { recursive: true })
    .filter((name) => /\.(cpp|h)$/.test(name))
    .flatMap((name) => {
      const calls = readFileSync(`web/bridge/${name}`, "utf8").match(/\bmessageOf\((?:[^()]|\([^()]*\))*\)/g) ?? [];
      return calls.filter((call) => !/translat/.test(call)).map((call) => `${name}: ${call}`);
    });
  assert.deepEqual(unspoken, []);
});
