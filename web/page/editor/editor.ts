// The one CodeMirror editor, and its text as a signal.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Diagnostic } from "../../api/index.js";
import { rulesetText } from "../documents.js";
import { hangingIndent } from "./hanging-indent.js";
import { theme } from "./theme.js";

export interface Place {
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
}

export const editor = new EditorView({
  doc: rulesetText.peek(),
  extensions: [
    json(),
    theme,
    lineNumbers(),
    foldGutter(),
    history(),
    drawSelection(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    placeholder("Paste a ruleset here, or drop its file."),
    keymap.of([closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, foldKeymap, lintKeymap].flat()),
    EditorView.lineWrapping,
    hangingIndent,
    EditorView.contentAttributes.of({ "aria-label": "Ruleset JSON" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) rulesetText.value = state.doc.toString();
    }),
  ],
});

function offsetOf(line: number, column: number): number {
  const { doc } = editor.state;
  const { from, to } = doc.line(Math.min(line, doc.lines));
  // A pasted byte order mark is a character here, but takes no column in a report.
  const mark = line === 1 && doc.sliceString(0, 1) === "\uFEFF" ? 1 : 0;
  return Math.min(from + mark + column - 1, to);
}

function rangeOf({ line, column, endLine = line, endColumn = column }: Place): { from: number; to: number } {
  return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn) };
}

export function underline(diagnostics: readonly Diagnostic[]): void {
  const marks = diagnostics.map((found) => ({ ...rangeOf(found), severity: found.severity, message: found.message }));
  editor.dispatch(setDiagnostics(editor.state, marks));
}

export function jumpTo(place: Place): void {
  const { from, to } = rangeOf(place);
  editor.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  editor.focus();
}

/** One step of the editor's undo history, so the text that was there is not lost. */
export function replaceText(text: string): void {
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert: text },
    selection: { anchor: 0 },
    scrollIntoView: true,
    annotations: isolateHistory.of("full"),
  });
}

effect(() => {
  if (rulesetText.value !== editor.state.doc.toString()) replaceText(rulesetText.value);
});
