// Builds a ruleset as large as the format allows, with no padding: no comments, white space or unchecked blocks.
export const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The values that every derived value reads, in addition to the previous derived value. */
export const readByAll = { field: "xp", pool: "nerve" };

const numberField = (id, label) => ({ id, label, type: "number", min: 0, max: 99, default: 1 });

function sheetOf(share) {
  const abilities = numbered(20 * share, (n) => ({
    id: `ability_${n}`,
    label: `Ability ${n}`,
    min: 0,
    max: 5,
    default: 1,
  }));
  const others = numbered(240 * share - 1, (n) => numberField(`field_${n}`, `Field ${n}`));
  return {
    version: 1,
    abilities,
    skills: numbered(120 * share, (n) => ({
      id: `skill_${n}`,
      label: `Skill ${n}`,
      ability: abilities[n % abilities.length].id,
    })),
    fields: [numberField(readByAll.field, "Experience"), ...others],
    derived: numbered(800 * share, (n) => ({
      id: `derived_${n}`,
      label: `Derived value ${n}`,
      op: "sum",
      of: [
        n > 0 ? { derived: `derived_${n - 1}` } : { const: 1 },
        { field: readByAll.field },
        { livePool: readByAll.pool },
        ...numbered(9, (k) => ({ field: others[(n + k) % others.length].id })),
      ],
    })),
    lists: numbered(20 * share, (n) => ({
      id: `list_${n}`,
      label: `List ${n}`,
      maxItems: 50,
      columns: numbered(17, (k) => ({
        id: `column_${k}`,
        label: `Column ${k}`,
        type: "enum",
        values: numbered(40, (v) => `the value ${v}`),
      })),
    })),
    live: {
      pools: [{ id: readByAll.pool, label: "Nerve", max: { const: 9 } }],
      conditions: numbered(300 * share, (n) => ({ id: `condition_${n}`, label: `Condition ${n}` })),
    },
    advancement: { fields: [readByAll.field] },
  };
}

/** With a `share` of 1, just under 512 KiB and with 800 chained derived values. 0.1 gives a tenth of each part. */
export function largeRuleset(share = 1) {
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
    sheet: sheetOf(share),
    gm: { checkGuidance: "Roll." },
  });
}
