import type { Core } from "./core.js";
import type { Table } from "./index.js";

/** Gives what `use` makes of a copy of the table, which is then thrown away. */
export function onCopy<Value>(core: Core, table: Table, use: (copy: Table) => Value): Value {
  const copy = core.copyOf(table);
  try {
    return use(copy);
  } finally {
    copy.dispose();
  }
}
