// How the rest of the page points into the editor.
import { EditorView } from "@codemirror/view";
import type { DocumentName } from "../../api/core.js";
import { rulesetText } from "../workspace/documents.js";
import { core } from "../workspace/state.js";
import { documentNames, openDocument } from "./desk.js";
import { type Place, rangeOf } from "./places.js";
import { views } from "./views.js";

export type { Place };

/** Opens the document's tab at once, since a hidden editor takes no focus. */
export function show(name: DocumentName): EditorView {
  openDocument.value = name;
  for (const each of documentNames) views[each].dom.hidden = each !== name;
  return views[name];
}

export function jumpTo(place: Place, name: DocumentName = "ruleset"): void {
  const view = show(name);
  const { from, to } = rangeOf(view.state, place);
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
  view.dom.scrollIntoView({ block: "nearest" });
}

/** Selects the ruleset's value at an RFC 6901 pointer, or the nearest that would hold it. */
export function jumpToPointer(pointer: string): void {
  const loaded = core.peek();
  const range = loaded && loaded.rangeAtPointer(rulesetText.peek(), pointer);
  if (range) jumpTo(range);
}
