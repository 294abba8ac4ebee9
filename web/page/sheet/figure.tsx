import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { SheetHolder } from "../../api/core.js";
import type { Figure, NumberInPlay } from "../../api/index.js";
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

/** The amount and its unit. Where a number counts dice, the core says so in English, as the Game Master reads it. */
function partsOf({ number, text }: NumberInPlay): { text: string; unit?: string } {
  const [amount = text, dice] = text.split(" ");
  return { text: amount, unit: dice && words.dice(number) };
}

/** A check's number on the sheet, followed by the one that a click would roll with, where that differs. */
export function CheckFigure({
  number,
  inPlay,
  ...figure
}: FigureProps & { number: number; inPlay: NumberInPlay | null }): JSX.Element {
  const own = partsOf({ number, text: figure.text });
  if (!inPlay) return <FigureButton {...figure} {...own} />;
  const { text, unit } = partsOf(inPlay);
  return (
    <span class="in-play">
      <FigureButton {...figure} text={own.text} />
      <b title={words.rollsWith}>
        → {text}
        {unit && <small> {unit}</small>}
      </b>
    </span>
  );
}
