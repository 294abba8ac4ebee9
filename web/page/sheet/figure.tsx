import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { SheetHolder } from "../../api/core.js";
import type { Figure } from "../../api/index.js";
import { perWork } from "../workspace/context.js";
import { type Editing, useSheet } from "./scope.js";
import { words } from "./wording.js";

export interface Question {
  who: SheetHolder;
  explain: Editing["explain"];
  /** The number that was clicked, then each value that the tree has been entered at. */
  trail: Figure[];
  /** Gets the keyboard back when the answer closes. */
  opener: HTMLElement;
}

/** The number that is being explained. */
export const questionOf = perWork(() => signal<Question | null>(null));

interface FigureProps {
  of: Figure;
  label: string;
  text: string;
  unit?: string;
}

/** A number that explains itself when it is clicked. */
export function FigureButton({ of, label, text, unit }: FigureProps): JSX.Element {
  const { work, who, edit } = useSheet();
  return (
    <button
      class="bare figure"
      aria-label={words.explain(label, unit ? `${text} ${unit}` : text)}
      title={words.whereFrom}
      onClick={({ currentTarget }) =>
        (questionOf(work).value = { who, explain: edit?.explain, trail: [of], opener: currentTarget })
      }
    >
      {text}
      {unit && <small> {unit}</small>}
    </button>
  );
}

/** A check's number. Where it counts dice, the core says so in English, as the Game Master reads it. */
export function CheckFigure({ number, text, ...figure }: FigureProps & { number: number }): JSX.Element {
  const [amount = text, dice] = text.split(" ");
  return <FigureButton {...figure} text={amount} unit={dice && words.dice(number)} />;
}
