// Converts between the core's lines and columns and CodeMirror's offsets.
import type { EditorState } from "@codemirror/state";
import type { Position } from "../../api/core.js";
import type { Range } from "../../api/index.js";

export type Place = Position & Partial<Range>;

/** A byte order mark pasted before other text is a character here, but takes no column. */
const markWidth = ({ doc }: EditorState, line: number): number =>
  line === 1 && doc.sliceString(0, 1) === "\uFEFF" ? 1 : 0;

export function offsetOf(state: EditorState, { line, column }: Position): number {
  const { from, to } = state.doc.line(Math.min(line, state.doc.lines));
  return Math.min(from + markWidth(state, line) + column - 1, to);
}

export function rangeOf(state: EditorState, place: Place): { from: number; to: number } {
  const { line, column, endLine = line, endColumn = column } = place;
  return { from: offsetOf(state, place), to: offsetOf(state, { line: endLine, column: endColumn }) };
}

export function positionOf(state: EditorState, offset = state.selection.main.head): Position {
  const { number: line, from } = state.doc.lineAt(offset);
  return { line, column: Math.max(1, offset - from - markWidth(state, line) + 1) };
}

/** Just inside a text's closing quote, where filling in a gap leaves the cursor. */
export const isEndOfText = (state: EditorState, offset: number): boolean =>
  /^"\s*(?:[,\]}]|$)/.test(state.sliceDoc(offset, state.doc.lineAt(offset).to));
