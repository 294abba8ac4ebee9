import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Figure, Table } from "../../api/index.js";
import type { SheetHolder } from "../../api/sheet-actions.js";
import { table } from "../state.js";
import { useSheet } from "./scope.js";
import { words } from "./wording.js";

export interface Question {
  table: Table | null;
  who: SheetHolder;
  /** The number that was clicked, then each value that the tree has been entered at. */
  trail: Figure[];
  /** Gets the keyboard back when the answer closes. */
  opener: HTMLElement;
}

/** The number that is being explained. */
export const question = signal<Question | null>(null);

/** A number that explains itself when it is clicked. */
export function FigureButton({ of, label, text }: { of: Figure; label: string; text: string }): JSX.Element {
  const { who } = useSheet();
  return (
    <button
      class="bare figure"
      aria-label={words.explain(label, text)}
      title={words.whereFrom}
      onClick={({ currentTarget }) =>
        (question.value = { table: table.peek(), who, trail: [of], opener: currentTarget })
      }
    >
      {text}
    </button>
  );
}
