import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const everyPart = read("../fixtures/every-part.json");
const errorsIn = (text) => api.validate(text).diagnostics.filter(({ severity }) => severity === "error");
const codesIn = (text) => api.validate(text).diagnostics.map(({ code }) => code);
const fitsSchema = new Ajv({ strictTypes: false }).compile(api.schema());

/** The keys that lead to each value below `value`, but for annotations and the blocks that are not checked. */
function* paths(value, path = []) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    if (key.startsWith("$")) continue;
    yield [...path, key];
    yield* paths(value[key], [...path, key]);
  }
}

/** For each value of the fixture, the fixture after `change(parent, key)`, unless that returns false. */
function* variants(change) {
  for (const path of paths(JSON.parse(everyPart))) {
    const ruleset = JSON.parse(everyPart);
    const parent = path.slice(0, -1).reduce((value, key) => value[key], ruleset);
    if (change(parent, path.at(-1)) === false) continue;
    yield { ruleset, pointer: `/${path.join("/")}`, errors: errorsIn(JSON.stringify(ruleset)) };
  }
}

test("a valid ruleset's report has its name, version and layers", () => {
  const report = api.validate(everyPart);
  assert.deepEqual(report.diagnostics, []);
  assert.deepEqual([report.valid, report.id, report.name], [true, "every-part", "Every Part"]);
  assert.equal(report.capabilityApi, "1.829");
  assert.deepEqual(report.unchecked, []);
  assert.deepEqual(report.layers[0], { id: "drought", label: "Drought", summary: "No rain.", conflicts: ["flood"] });
  const { line, column, endColumn } = report.features[0];
  assert.equal(everyPart.split("\n")[line - 1].slice(column - 1, endColumn - 1), '"progress"');
});

test("positions count UTF-16 units, with or without a byte order mark and CRLF", () => {
  const ruleset = { ...JSON.parse(everyPart), name: undefined, edition: undefined };
  const line = '  "edition": "Zażółć 😀", "name": 12,';
  const text = JSON.stringify(ruleset, null, 2).replace("{\n", `{\n${line}\n`);
  for (const saved of [text, `\uFEFF${text}`, text.replaceAll("\n", "\r\n")]) {
    const [{ pointer, ...place }] = errorsIn(saved);
    const column = line.indexOf("12") + 1;
    assert.deepEqual(
      [pointer, place.line, place.column, place.endLine, place.endColumn],
      ["/name", 2, column, 2, column + 2],
    );
  }
});

test("each link of a chain has its position", () => {
  const ruleset = JSON.parse(everyPart);
  ruleset.sheet.live.pools[0].max = { derived: "double_strain" };
  const text = JSON.stringify(ruleset, null, 2);
  const tokens = errorsIn(text)[0].chain.map((link) =>
    text.split("\n")[link.line - 1].slice(link.column - 1, link.endColumn - 1),
  );
  assert.deepEqual(tokens, ['"double_strain"', '"strain"', '"pain"', '"harm"']);
});

test("what only a JavaScript string can hold is refused by its cause, and the module goes on", () => {
  assert.deepEqual(codesIn('{"name": "żó\ud83d"}'), ["json-lone-surrogate"]);
  assert.equal(errorsIn('{"name": "żó\ude00"}')[0].column, 13);
  assert.deepEqual(codesIn(Buffer.from(`\uFEFF${everyPart}`, "utf16le").toString()), ["encoding-utf-16"]);
  assert.deepEqual(codesIn(" ".repeat(100_000_000)), ["too-large"]);
  for (const letter of ["ż", "€", "😀"]) assert.deepEqual(codesIn(`"${letter.repeat(262144)}"`), ["too-large"]);
  assert.equal(api.validate(everyPart.padEnd(524288)).valid, true);
  assert.deepEqual(codesIn(everyPart.padEnd(524289)), ["too-large"]);
  assert.throws(() => api.validate(null), TypeError);
  assert.equal(api.validate("").capabilityApi, null);
});

test("null in place of any value is one error there, which the schema sees too", () => {
  for (const { ruleset, pointer, errors } of variants((parent, key) => void (parent[key] = null))) {
    const removesAKey = /\/set\/\w+$/.test(pointer);
    assert.deepEqual(
      errors.map((error) => error.pointer),
      removesAKey ? [] : [pointer],
      pointer,
    );
    assert.equal(fitsSchema(ruleset), removesAKey, pointer);
  }
});

test("a slip in any key is at most one error", () => {
  const misspell = (parent, key) => {
    if (Array.isArray(parent)) return false;
    parent[`${key}x`] = parent[key];
    return delete parent[key];
  };
  // These keys are free text, or stand where any key passes.
  const passes = /^\/(items|combat)\/\w+$|\/4\/table\/|\/byType\/|\/set\/explode$/;
  for (const { pointer, errors } of variants(misspell)) {
    if (!passes.test(pointer)) assert.equal(errors.length, 1, `${pointer}: ${JSON.stringify(errors)}`);
  }
});

test("a malformed or missing id is one error, however often it is used", () => {
  const spoil = (parent, key) => key === "id" && void (parent.id = `${parent.id.toUpperCase()}!`);
  for (const change of [spoil, (parent, key) => key === "id" && delete parent.id]) {
    for (const { pointer, errors } of variants(change)) {
      assert.deepEqual(
        errors.map((error) => error.pointer),
        [pointer],
      );
    }
  }
});

test("the schema has defaults, and each suits its own key", () => {
  const whole = api.schema();
  const described = [];
  JSON.stringify(whole, (_, part) => {
    if (part?.description && "default" in part) described.push(part);
    return part;
  });
  const ajv = new Ajv({ strictTypes: false });
  const distinct = new Map(described.map((key) => [JSON.stringify(key), key]));
  for (const key of distinct.values()) {
    assert.ok(ajv.validate({ ...key, definitions: whole.definitions }, key.default), key.description);
  }
  assert.ok(distinct.size > 30);
  assert.equal(whole.definitions.pool.properties.start.default, "full");
});

test("the schema accepts whatever is valid, and refuses whatever has a wrong shape", () => {
  const shapeCodes = /^(unknown-key|not-integer|too-few|too-many|bad-id|exactly-one|at-least-one)$/;
  const others = [-1, 0.5, 1e6, "", "a b", "x".repeat(81), "[", true, false, [], {}];
  const remove = (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]);
  let turn = 0;
  for (const change of [remove, (parent, key) => void (parent[key] = others[turn++ % others.length])]) {
    for (const { ruleset, pointer, errors } of variants(change)) {
      if (errors.length === 0) assert.ok(fitsSchema(ruleset), pointer);
      if (errors.some(({ code }) => shapeCodes.test(code))) assert.ok(!fitsSchema(ruleset), pointer);
    }
  }
});

const corpus = "../../../shared/corpus/";
const skip = !existsSync(new URL(corpus, import.meta.url)) && "../shared/corpus is absent";

test("real rulesets are valid, here and by the schema", { skip }, () => {
  for (const name of ["ember-roads", "ember-roads-items", "gravewatch"]) {
    const text = read(`${corpus}${name}.json`);
    assert.deepEqual(errorsIn(text), [], name);
    assert.ok(fitsSchema(JSON.parse(text)), name);
  }
});

test("another tool's ruleset is refused by that tool's name", { skip }, () => {
  const { diagnostics } = api.validate(read(`${corpus}other-format/foreign-format.json`));
  assert.equal(diagnostics.length, 1);
  assert.match(diagnostics[0].message, /Marinara-RPG-Extension/);
});

test("a stored character given as a ruleset is named as that", () => {
  const [{ code, message }] = api.validate('{"v": 1, "build": {}}').diagnostics;
  assert.equal(code, "not-a-ruleset");
  assert.match(message, /stored sheet.*Import/);
});
