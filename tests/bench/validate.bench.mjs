// validate on a ruleset of nearly 512 KB, against JSON.parse and Ajv with the exported schema.
import Ajv from "ajv";
import { load } from "../../dist/bombowa.mjs";

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** `share` of the largest sheet: 800 derived values, each reading the one before and eleven fields. */
function rulesetText(share) {
  const fields = numbered(240 * share, (n) => ({
    id: `field_${n}`,
    label: `Field ${n}`,
    type: "number",
    min: 0,
    max: 99,
  }));
  const derived = numbered(800 * share, (n) => ({
    id: `derived_${n}`,
    label: `Derived value ${n}`,
    op: "sum",
    of: [
      n > 0 ? { derived: `derived_${n - 1}` } : { const: 1 },
      ...numbered(11, (k) => ({ field: fields[(n + k) % fields.length].id })),
    ],
  }));
  const lists = numbered(20 * share, (n) => ({
    id: `list_${n}`,
    label: `List ${n}`,
    maxItems: 50,
    columns: numbered(17, (k) => ({
      id: `column_${k}`,
      label: `Column ${k}`,
      type: "enum",
      values: numbered(40, (v) => `value ${v}`),
    })),
  }));
  const conditions = numbered(640 * share, (n) => ({ id: `condition_${n}`, label: `Condition ${n}` }));
  return JSON.stringify({
    schemaVersion: 1,
    id: "large",
    version: 1,
    name: "Large",
    coverage: { summary: "As large as a ruleset gets." },
    resolution: {
      kind: "dice-sum",
      abilityModifier: { op: "identity" },
      proficiencyTiers: [{ id: "none", label: "None" }],
      difficultyLadder: [{ label: "Fair", dc: 10 }],
    },
    sheet: { version: 1, fields, derived, lists, live: { conditions } },
    gm: { checkGuidance: "Roll." },
  });
}

/** The fastest of many turns for each job. The jobs take turns, so that a busy machine slows all alike. */
function fastest(jobs) {
  const best = jobs.map(() => Infinity);
  for (let turn = 0; turn < 150; turn++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      if (!job()) throw new Error("The benchmark's ruleset is not valid.");
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

const api = await load();
const fitsSchema = new Ajv({ strictTypes: false }).compile(api.schema());
const [large, small] = [rulesetText(1), rulesetText(0.1)];
const [ours, peer, oursSmall] = fastest([
  () => api.validate(large).valid,
  () => fitsSchema(JSON.parse(large)),
  () => api.validate(small).valid,
]);
const size = (text) => `${Math.round(text.length / 1024)} KB`;
console.log(
  `validate, ${size(large)}: ${(ours / peer).toFixed(2)} times JSON.parse + Ajv (${ours.toFixed(1)} ms, ${peer.toFixed(1)} ms)`,
);
console.log(`validate, ${size(large)}: ${(ours / oursSmall).toFixed(1)} times that of ${size(small)}`);
