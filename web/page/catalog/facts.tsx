// The small print under an entry's name.
import type { JSX } from "preact";
import type { EntryCell, EntryView, ItemView } from "../../api/index.js";
import { words } from "./wording.js";

function Fact({ cell, scaled = false }: { cell: EntryCell; scaled?: boolean }): JSX.Element | null {
  if (cell.value === false || cell.value === "") return null;
  if (cell.value === true) return <span>{cell.label}</span>;
  return (
    <span>
      {cell.label} <b>{cell.text}</b>
      {scaled && <i> ({words.scaled})</i>}
    </span>
  );
}

export function ItemFacts({ item }: { item: ItemView }): JSX.Element {
  const slots = item.slots.map(({ label, count }) => (count > 1 ? `${label} × ${count}` : label));
  const traits = [item.category.label, ...item.tags.map(({ label }) => label), ...slots];
  return (
    <p class="entry-facts">
      <span>{[...traits, ...(item.binds ? [words.binds] : [])].join(", ")}</span>
      {item.stats.map((cell) => (
        <Fact key={cell.id} cell={cell} />
      ))}
    </p>
  );
}

export function RowFacts({ entry }: { entry: EntryView }): JSX.Element {
  return (
    <>
      {entry.rows.map(({ list, cells }, at) => (
        <p key={at} class="entry-facts">
          {entry.rows.length > 1 && <span>{list.label}:</span>}
          {cells
            .filter(({ value }) => entry.rows.length > 1 || value !== entry.label)
            .map((cell) => (
              <Fact key={cell.id} cell={cell} scaled={cell.scaled} />
            ))}
        </p>
      ))}
    </>
  );
}
