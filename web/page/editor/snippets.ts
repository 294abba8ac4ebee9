// Inserts the core's edits, and leads Tab through the parts left to fill in. Unlike CodeMirror's own snippets these
// nest, since filling one part usually brings another snippet.
import { closeCompletion, startCompletion } from "@codemirror/autocomplete";
import { type EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import type { Edit } from "../../api/core.js";
import { isEndOfText, rangeOf } from "./places.js";

interface Stretch {
  from: number;
  to: number;
}
export type Change = Stretch & { insert: string };

const [stopBegin, stopEnd] = ["\u0001", "\u0002"];
const setStops = StateEffect.define<Stretch[]>();
const stopMark = Decoration.mark({ class: "cm-stop" });

const stops = StateField.define<Stretch[]>({
  create: () => [],
  update(current, transaction) {
    const set = transaction.effects.find((effect) => effect.is(setStops));
    if (set) return set.value;
    if (current.length === 0) return current;
    const { changes, newDoc, newSelection, startState } = transaction;
    const { head } = newSelection.main;
    const leftTheLine =
      changes.empty && newDoc.lineAt(head).from !== newDoc.lineAt(startState.selection.main.head).from;
    if (leftTheLine || transaction.isUserEvent("undo") || transaction.isUserEvent("select.pointer")) return [];
    return current
      .filter(({ from, to }) => changes.touchesRange(from, to) !== "cover")
      .map(({ from, to }) => ({ from: changes.mapPos(from, 1), to: changes.mapPos(to, 1) }))
      .filter(({ to }) => to >= head);
  },
  provide: (field) =>
    EditorView.decorations.from(field, (all) =>
      Decoration.set(all.filter(({ from, to }) => to > from).map(({ from, to }) => stopMark.range(from, to))),
    ),
});

function nextStop(view: EditorView): boolean {
  const [next, ...later] = view.state.field(stops);
  if (!next) return false;
  closeCompletion(view);
  view.dispatch({ selection: { anchor: next.from, head: next.to }, effects: setStops.of(later), scrollIntoView: true });
  // The last stop is only the snippet's end.
  if (next.from === next.to && later.length > 0) startCompletion(view);
  return true;
}

function forgetStops(view: EditorView): boolean {
  if (view.state.field(stops).length === 0) return false;
  view.dispatch({ effects: setStops.of([]) });
  return true;
}

export const snippetStops = [
  stops,
  Prec.high(
    keymap.of([
      { key: "Tab", run: nextStop },
      { key: "Enter", run: (view) => isEndOfText(view.state, view.state.selection.main.to) && nextStop(view) },
      { key: "Escape", run: forgetStops },
    ]),
  ),
];

export const changesOf = (state: EditorState, edits: Edit[]): Change[] =>
  edits.map((edit) => ({ ...rangeOf(state, edit), insert: edit.insert }));

/** Makes changes that are in text order, as one undo step. The cursor goes to the first stop, or after the last change. */
export function insertSnippets(view: EditorView, snippets: Change[]): void {
  const { state } = view;
  const found: Stretch[] = [];
  let growth = 0;
  const plain = snippets.map(({ from, to, insert }) => {
    const indent = /^\s*/.exec(state.doc.lineAt(from).text)?.[0] ?? "";
    const [start = "", ...parts] = insert.replaceAll("\t", "  ").replaceAll("\n", `\n${indent}`).split(stopBegin);
    let text = start;
    for (const part of parts) {
      found.push({ from: from + growth + text.length, to: from + growth + text.length + part.indexOf(stopEnd) });
      text += part.replace(stopEnd, "");
    }
    growth += text.length - (to - from);
    return { from, to, insert: text };
  });
  const changes = state.changes(plain);
  const end = (snippets.at(-1)?.to ?? 0) + growth;
  const [first = { from: end, to: end }, ...others] = found;
  const outer = state
    .field(stops)
    .map(({ from, to }) => ({ from: changes.mapPos(from, 1), to: changes.mapPos(to, 1) }))
    .filter(({ from }) => from > end);
  const ending = outer.length === 0 && found.length > 0 ? [{ from: end, to: end }] : outer;
  view.dispatch({
    changes,
    effects: setStops.of([...others, ...ending]),
    selection: { anchor: first.from, head: first.to },
    scrollIntoView: true,
  });
  if (found.length > 0 && first.from === first.to) startCompletion(view);
}

/** Makes edits that hold no snippet, as one undo step. */
export function applyEdits(view: EditorView, edits: Edit[]): void {
  const changes = changesOf(view.state, edits).filter(
    ({ from, to, insert }) => view.state.sliceDoc(from, to) !== insert,
  );
  view.dispatch({ changes });
}
