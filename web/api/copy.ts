import type { Core } from "./core.js";
import type { Table } from "./index.js";

/** Calls `use` with a temporary copy of the table, and returns its result. */
export function onCopy<Value>(core: Core, table: Table, use: (copy: Table) => Value): Value {
  const copy = core.copyOf(table);
  try {
    return use(copy);
  } finally {
    copy.dispose();
  }
}
