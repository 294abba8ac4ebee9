import type { ComponentChildren, JSX } from "preact";
import type { DocumentName } from "../../api/core.js";
import { jumpTo, type Place } from "./editor.js";

interface LocatedProps {
  place: Place;
  document?: DocumentName;
  children: ComponentChildren;
}

/** A line of a list that leads to its place in the text. */
export function Located({ place, document, children }: LocatedProps): JSX.Element {
  return (
    <button class="link located" onClick={() => jumpTo(place, document)}>
      <span class="where">
        {place.line}:{place.column}
      </span>
      <span>{children}</span>
    </button>
  );
}
