// Editing a sheet stamps it with the ruleset's `sheet.version`, and after that the rules run no migration on it. An author
// often writes or corrects the migration only later. So the table is kept as it was when the version rose: the rules go
// on migrating that copy, and whatever an edit of the ruleset changes in the copy is carried over to the characters.
import { onCopy } from "../../api/copy.js";
import type { Core } from "../../api/core.js";
import type { Bombowa, Build, Table } from "../../api/index.js";

/** A build's values, each as JSON, by a key such as "fields/age". */
type Values = Map<string, string>;
type LooseBuild = Record<string, Record<string, unknown>>;

const groups = ["abilities", "skills", "saves", "bonuses", "fields", "lists"] as const;

const sheetVersionOf = (table: Table): number => table.importSheet('{"v":1,"build":{}}').v;

function valuesOf(table: Table, who: number): Values {
  const build = table.build(who);
  return new Map(
    groups.flatMap((group) =>
      Object.entries(build[group]).map(([id, value]) => [`${group}/${id}`, JSON.stringify(value)]),
    ),
  );
}

const differing = (one: Values, other: Values): string[] =>
  [...new Set([...one.keys(), ...other.keys()])].filter((key) => one.get(key) !== other.get(key));

/** Unlike `setBuild`, this lets the values that the player has left alone go on following their defaults. */
export function editBuild(core: Core, table: Table, who: number, build: Build): void {
  table.setBuild(who, core.sheetAfterEdit(table, who, build));
}

function copyValues(core: Core, keys: string[], from: Values, table: Table, who: number): void {
  if (keys.length === 0) return;
  const build = table.build(who);
  for (const key of keys) {
    const [group = "", id = ""] = key.split(/\/(.*)/s);
    const [values, value] = [(build as unknown as LooseBuild)[group]!, from.get(key)];
    if (value === undefined) delete values[id];
    else values[id] = JSON.parse(value);
  }
  editBuild(core, table, who, build);
}

interface Copy {
  table: Table;
  /** The ruleset from before the rise, and its `sheet.version`. */
  oldRules: string;
  oldVersion: number;
  /** Each character's values under the ruleset that was last asked about. */
  last?: { rules: string; values: Values[] };
}

export class EarlierSheets {
  #copy: Copy | undefined;

  /** `saved` is the table from before the version rose, or "" when it has not risen. */
  constructor(
    private readonly core: Core,
    private readonly api: Bombowa,
    public saved: string,
  ) {
    if (saved) this.#open();
  }

  /** Moves the table from one ruleset to the next. */
  setRuleset(table: Table, from: string, to: string): void {
    const versionBefore = sheetVersionOf(table);
    const before = this.saved ? this.#valuesUnder(from) : [];
    table.setRuleset(to);
    if (this.saved) this.#carryOver(table, before, from, to);
    if (sheetVersionOf(table) <= versionBefore || versionBefore === this.#copy?.oldVersion) return;
    this.close();
    const { core } = this;
    this.saved = onCopy(core, table, (copy) => {
      copy.setRuleset(from);
      return copy.save();
    });
  }

  /** Frees the copy's memory. It is restored when it is next needed. */
  close(): void {
    this.#copy?.table.dispose();
    this.#copy = undefined;
  }

  #carryOver(table: Table, before: Values[], from: string, to: string): void {
    const { core } = this;
    const copy = this.#open();
    const after = this.#valuesUnder(to);
    copy.table.characters().forEach((name, place) => {
      let [was, is] = [before[place]!, after[place]!];
      const who = differing(was, is).length > 0 ? table.characters().indexOf(name) : -1;
      if (who < 0) return;

      // If the migration reads or rewrites a value that the player has changed since the rise, it must see the change.
      const [now, old] = [valuesOf(table, who), this.#valuesUnder(copy.oldRules)[place]!];
      const isMigrated = (key: string): boolean =>
        differing(was, is).some((other) => other === key || is.get(other) === old.get(key));
      const isEdited = (key: string): boolean => now.has(key) && ![was.get(key), is.get(key)].includes(now.get(key));
      const edited = [...old.keys()].filter((key) => old.get(key) === was.get(key) && isEdited(key) && isMigrated(key));
      if (edited.length > 0) {
        copy.table.setRuleset(copy.oldRules);
        copyValues(core, edited, now, copy.table, place);
        this.saved = copy.table.save();
        [was, is] = [this.#valuesUnder(from)[place]!, this.#valuesUnder(to)[place]!];
      }
      const untouched = differing(was, is).filter((key) => now.get(key) === was.get(key));
      copyValues(core, untouched, is, table, who);
    });
  }

  #valuesUnder(rules: string): Values[] {
    const copy = this.#open();
    if (copy.last?.rules !== rules) {
      copy.table.setRuleset(rules);
      copy.last = { rules, values: copy.table.characters().map((_, who) => valuesOf(copy.table, who)) };
    }
    return copy.last.values;
  }

  #open(): Copy {
    if (this.#copy) return this.#copy;
    const table = this.api.restoreTable(this.saved);
    return (this.#copy = { table, oldRules: table.ruleset(), oldVersion: sheetVersionOf(table) });
  }
}
