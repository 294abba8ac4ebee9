// Holds a work's table, and keeps it under the last valid ruleset.
import { type Signal, signal } from "@preact/signals";
import type { Bombowa, Report, Table } from "../../api/index.js";
import type { Content } from "../storage/work-file.js";
import { classic, examples } from "./examples.js";

export interface ValidRuleset {
  text: string;
  report: Report;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** A table with an example's ready characters, or with one blank sheet. */
export function newTable(api: Bombowa, text: string, id: string | null): Table {
  const { characters } = examples.find((example) => example.id === id) ?? classic;
  return api.openTable(text, { characters, seed: randomSeed() });
}

export class Seat {
  readonly lastValid: Signal<ValidRuleset>;
  /** True while the work's text has never been valid, and an unused table of Classic stands in for its own. */
  readonly isStandIn: Signal<boolean>;
  /** Grows when the table changes or is replaced. */
  readonly revision = signal(0);

  /** While the work is closed, this is the table's saved text. */
  #table: Table | string;
  /** The text of the ruleset that the table is under. */
  #rules: string;

  /** Throws when a saved table in the content cannot be opened. */
  constructor(
    private readonly api: Bombowa,
    { table = "" }: Content,
    current: ValidRuleset,
  ) {
    const { valid, id } = current.report;
    this.#table = table
      ? api.restoreTable(table)
      : newTable(api, valid ? current.text : classic.text, valid ? id : null);
    this.#rules = this.#table.ruleset();
    this.isStandIn = signal(!table && !valid);
    this.lastValid = signal(this.#rules === current.text ? current : this.#tableRuleset());
  }

  get table(): Table {
    if (typeof this.#table === "string") this.#table = this.api.restoreTable(this.#table);
    return this.#table;
  }

  save(): string {
    return typeof this.#table === "string" ? this.#table : this.#table.save();
  }

  content(): Content {
    return { table: this.isStandIn.peek() ? "" : this.save() };
  }

  /** Call `follow` next. With `bringsRuleset`, the table's own ruleset becomes the last valid one. */
  replace(next: Table, bringsRuleset = false): void {
    if (typeof this.#table !== "string") this.#table.dispose();
    this.#table = next;
    this.#rules = next.ruleset();
    if (bringsRuleset) this.lastValid.value = this.#tableRuleset();
    this.noteChange();
  }

  noteChange(): void {
    this.isStandIn.value = false;
    this.revision.value = this.revision.peek() + 1;
  }

  /** Moves the table to the editor's text if that is valid, and otherwise to the last text that was. */
  follow(current: ValidRuleset): void {
    if (current.report.valid && (current.text !== this.lastValid.peek().text || this.isStandIn.peek())) {
      this.lastValid.value = current;
      if (this.isStandIn.peek()) this.replace(newTable(this.api, current.text, current.report.id));
    }
    const { text } = this.lastValid.peek();
    if (text === this.#rules) return;
    this.table.setRuleset(text);
    this.#rules = text;
    this.noteChange();
  }

  /** Frees the table's memory. It is restored when it is next needed. */
  close(): void {
    const saved = this.save();
    if (typeof this.#table !== "string") this.#table.dispose();
    this.#table = saved;
    this.revision.value = this.revision.peek() + 1;
  }

  #tableRuleset(): ValidRuleset {
    return { text: this.#rules, report: this.api.validate(this.#rules) };
  }
}
