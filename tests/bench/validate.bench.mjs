// validate on the largest ruleset, against two general tools with the exported schema, and against a tenth of itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import vscode from "vscode-json-languageservice";
import { load } from "../../dist/bombowa.mjs";
import { largeRuleset } from "../support/large-ruleset.mjs";
import { bestTimes, heapGrowth, kibibytes, linear, milliseconds, repeated, report } from "./measure.mjs";

const api = await load();
const schema = api.schema();
const [large, small] = [largeRuleset(), largeRuleset(0.1)];

const fitsSchema = new Ajv({ strictTypes: false }).compile(schema);
const service = vscode.getLanguageService({});
service.configure({ schemas: [{ uri: "ruleset:schema", fileMatch: ["*.json"], schema }] });

const ours = (text) => api.validate(text).valid;
const ajv = (text) => fitsSchema(JSON.parse(text));
async function languageService(text) {
  const document = vscode.TextDocument.create("file:///ruleset.json", "json", 1, text);
  return (await service.doValidation(document, service.parseJSONDocument(document))).length === 0;
}

assert.deepEqual(api.validate(large).unchecked, []);
for (const accepts of [ours, ajv, languageService]) {
  assert.ok(await accepts(large));
  assert.ok(!(await accepts(large.replace('"label":"Derived value 799"', '"label":799'))), "it must read to the end");
}

const title = `validate, ${kibibytes(large.length)}`;
const [time, ajvTime, tenSmall] = await bestTimes(100, [
  () => ours(large),
  () => ajv(large),
  repeated(10, () => ours(small)),
]);
report(`${title}: times the time of JSON.parse and Ajv`, time / ajvTime, milliseconds(time, ajvTime), { atMost: 2 });

/** The fights fixture, with copies of its creatures and items until it is nearly as large as a file may be. */
function crowdedRuleset() {
  const ruleset = JSON.parse(readFileSync(new URL("../fixtures/fights.json", import.meta.url), "utf8"));
  for (const { entries } of ruleset.catalogs.filter(({ holds }) => holds)) {
    const originals = [...entries];
    for (let copy = 0; copy < 125; copy += 1)
      entries.push(...originals.map((entry) => ({ ...entry, id: `${entry.id}-${copy}` })));
  }
  return JSON.stringify(ruleset);
}
const crowded = crowdedRuleset();
assert.ok(ours(crowded) && ajv(crowded));
const [crowdedTime, crowdedAjvTime] = await bestTimes(100, [() => ours(crowded), () => ajv(crowded)]);
report(
  `validate, ${kibibytes(crowded.length)} of creatures and items: times the time of JSON.parse and Ajv`,
  crowdedTime / crowdedAjvTime,
  milliseconds(crowdedTime, crowdedAjvTime),
  { atMost: 1 },
);

const [again, serviceTime] = await bestTimes(20, [() => ours(large), () => languageService(large)]);
report(
  `${title}: times as fast as vscode-json-languageservice`,
  serviceTime / again,
  milliseconds(again, serviceTime),
  {
    atLeast: 8,
  },
);

const smallTime = tenSmall / 10;
report(
  `${title}: times the time of ${kibibytes(small.length)}`,
  time / smallTime,
  milliseconds(time, smallTime),
  linear,
);

const heapFor = (text) =>
  heapGrowth(
    (fresh) => fresh.validate("{}"),
    (fresh) => fresh.validate(text),
  );
const [heap, smallHeap] = [await heapFor(large), await heapFor(small)];
report(
  `${title}: times the memory of ${kibibytes(small.length)}`,
  heap / smallHeap,
  kibibytes(heap, smallHeap),
  linear,
);
