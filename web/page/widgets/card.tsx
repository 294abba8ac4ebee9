import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icons.js";

interface CardProps {
  title: string;
  /** Beside the title, folded or not. */
  note?: ComponentChildren;
  startsFolded?: boolean;
  children: ComponentChildren;
}

/** A titled box that folds. What is folded is not drawn, so it costs nothing on a keystroke. */
export function Card({ title, note, startsFolded = false, children }: CardProps): JSX.Element {
  const [chosen, choose] = useState<boolean | null>(null);
  const open = chosen ?? !startsFolded;
  return (
    <div class="card" role="group" aria-label={title}>
      <div class="card-head">
        <h3>
          <button class="bare" aria-expanded={open} onClick={() => choose(!open)}>
            <Icon name="open" />
            {title}
          </button>
        </h3>
        {note}
      </div>
      {open && children}
    </div>
  );
}
