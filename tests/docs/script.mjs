// Runs a page's JavaScript blocks, each inside the scope of the one before.
import assert from "node:assert/strict";

const strings = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** Whether nothing is left but punctuation, once its strings, keys, numbers and constants are taken out. */
function isLiteral(comment) {
  const rest = comment
    .replace(strings, "0")
    .replace(/\w+:|-?\d[\d._e]*|\b(true|false|null|undefined|NaN|Infinity)\b/g, "");
  return /^[\s,:[\]{}]*$/.test(rest);
}

/** `EXPRESSION; // VALUE` becomes an assertion. */
function withAssertions(code) {
  return code.replace(
    /^( *)(?!const |let |if |for |while |return )([\w([].*?); +\/\/ (.+)$/gm,
    (line, indent, actual, value) => (isLiteral(value) ? `${indent}assert.deepEqual(${actual}, ${value});` : line),
  );
}

const withImports = (code) => code.replace(/^import (\{.*\}) from (".*?");/gm, "const $1 = await imported($2);");
const imported = (name) => import(name.includes("bombowa") ? "../../dist/bombowa.mjs" : name);

export class Script {
  #evaluate = (code) => eval(code);

  async run(code, variables) {
    const given = { ...variables, assert, imported, console: { log() {} } };
    const body = `${withAssertions(withImports(code))}\nreturn (next) => eval(next);`;
    this.#evaluate = await this.#evaluate(`async ({ ${Object.keys(given)} }) => {{\n${body}\n}}`)(given);
  }
}
