// A CodeMirror view for each document, with its own undo history, in step with the document's signal.
import { closeBrackets } from "@codemirror/autocomplete";
import { history } from "@codemirror/commands";
import { json, jsonLanguage } from "@codemirror/lang-json";
import { bracketMatching, foldGutter, indentOnInput } from "@codemirror/language";
import { search } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  tooltips,
} from "@codemirror/view";
import { effect, signal, untracked } from "@preact/signals";
import type { DocumentName } from "../../api/core.js";
import { colouring } from "./colouring.js";
import { completion } from "./completion.js";
import { lastParsed, texts } from "./desk.js";
import { exactText, keepSpellingOf, replacementBy, withoutMark } from "./exact-text.js";
import { hangingIndent } from "./hanging-indent.js";
import { hoverHelp } from "./help.js";
import { editingKeys } from "./keys.js";
import { phrases } from "./phrases.js";
import { snippetStops } from "./snippets.js";
import { theme } from "./theme.js";
import { words } from "./wording.js";

/** Grows when a cursor moves or a text changes. */
export const cursorVersion = signal(0);

function replaceText(name: DocumentName, view: EditorView, text: string): void {
  // Another file's ids are no help with this one.
  if (lastParsed[name] !== text) lastParsed[name] = "";
  view.dispatch(replacementBy(view.state, text));
}

/** A paste over everything is another file, with line endings of its own. */
function pasteAsFile(name: DocumentName): Extension {
  return EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const { from, to } = view.state.selection.main;
      const text = clipboardData?.getData("text/plain");
      if (!text || to - from < view.state.doc.length) return false;
      replaceText(name, view, text);
      return true;
    },
  });
}

const common = [
  json(),
  jsonLanguage.data.of({ closeBrackets: { brackets: ["[", "{", '"'], before: "]}," } }),
  theme,
  colouring,
  lineNumbers(),
  history(),
  drawSelection(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  search({ top: true }),
  tooltips({ position: "fixed" }),
  snippetStops,
  keymap.of(editingKeys),
  EditorView.lineWrapping,
  hangingIndent,
];

function wordsFor(name: DocumentName): Extension {
  return [
    EditorState.phrases.of(phrases.all),
    foldGutter(),
    placeholder(words.placeholder[name]),
    EditorView.contentAttributes.of({ "aria-label": words.editorName[name], tabindex: "0" }),
  ];
}

function viewOf(name: DocumentName): EditorView {
  const text = texts[name];
  const wording = new Compartment();
  let shown = text.peek();
  const view = new EditorView({
    doc: withoutMark(shown),
    extensions: [
      common,
      pasteAsFile(name),
      wording.of([]),
      keepSpellingOf(shown),
      completion(name),
      hoverHelp(name),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) text.value = shown = exactText(state);
        if (docChanged || selectionSet) cursorVersion.value = cursorVersion.peek() + 1;
      }),
    ],
  });
  effect(() => {
    const effects = wording.reconfigure(wordsFor(name));
    untracked(() => view.dispatch({ effects }));
  });
  effect(() => {
    const wanted = text.value;
    if (wanted !== shown) untracked(() => replaceText(name, view, wanted));
  });
  return view;
}

export const views = { ruleset: viewOf("ruleset"), arena: viewOf("arena") };
