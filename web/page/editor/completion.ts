import {
  autocompletion,
  type Completion,
  type CompletionContext,
  completionKeymap,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { DocumentName, Suggestion } from "../../api/core.js";
import { notify } from "../widgets/notice.js";
import type { Editor } from "./editor.js";
import { isEndOfText, offsetOf, positionOf, rangeOf } from "./places.js";
import { insertSnippets } from "./snippets.js";
import { words } from "./wording.js";

function optionFor({ kind, label, detail, needs, help, capabilityApi }: Suggestion): Completion {
  const info = [help, capabilityApi && words.needsApi(capabilityApi)].filter(Boolean).join(" ");
  if (needs) return { label, info, detail: words.onlyWith(needs), boost: -1 };
  if (kind === "requiredKey") return { label, info, detail: words.required, boost: 1 };
  return { label, info, detail, boost: kind === "structure" ? 2 : 0 };
}

export function suggest(editor: Editor, view: EditorView): void {
  editor.wasAskedToSuggest = true;
  startCompletion(view);
}

/** Moves the cursor and suggests there. Used to step past the closing quote of a free text. */
function suggestAt(editor: Editor, view: EditorView, anchor: number): void {
  // CodeMirror must finish the current request before another starts.
  setTimeout(() => {
    view.dispatch({ selection: { anchor } });
    suggest(editor, view);
  });
}

function complete(editor: Editor, name: DocumentName, context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit, view } = context;
  const { core } = editor.workspace;
  // A quote opens the list, unless it has just closed a text.
  const isBegun = context.matchBefore(/(?:[[{,:]\s*|^\s*)(?:"(?:[^"\\]|\\.)*|[A-Za-z$]\w*)$/);
  if (!explicit && !isBegun) return null;
  const found = core.completionsAt(editor.deskFor(name), positionOf(state, pos), editor.lastParsed(name));
  const isFruitless = editor.wasAskedToSuggest && found.suggestions.length === 0;
  editor.wasAskedToSuggest = false;
  if (isFruitless && view) {
    if (isEndOfText(state, pos) && state.sliceDoc(pos - 1, pos) !== '"') suggestAt(editor, view, pos + 1);
    else notify(words.nothingToSuggest);
  }
  const replaced = rangeOf(state, found.replaced);
  const from = offsetOf(state, found.typedFrom);
  // Typing goes on after the answer, so the token is measured from the ends of what has been typed.
  const [before, after] = [from - replaced.from, replaced.to - pos];
  const comma = found.commaAt ? [{ ...rangeOf(state, found.commaAt), insert: "," }] : [];
  const options = found.suggestions.map((suggestion): Completion => ({
    ...optionFor(suggestion),
    apply: (view, _option, start, end) =>
      insertSnippets(view, [...comma, { from: start - before, to: end + after, insert: suggestion.snippet }]),
  }));
  // On a finished word, list the alternatives without filtering by it.
  const written = state.sliceDoc(from, replaced.to).replace(/"$/, "");
  if (explicit && options.some(({ label }) => label === written)) return { from, options, filter: false };
  return { from, options, validFor: before > 0 ? /^[^"/]*$/ : /^[\w$-]*$/ };
}

export function completion(editor: Editor, name: DocumentName): Extension {
  const keys = keymap.of(completionKeymap.filter(({ run }) => run !== startCompletion));
  const list = autocompletion({
    override: [(context) => complete(editor, name, context)],
    icons: false,
    defaultKeymap: false,
    // Keep the core's order, which follows the file or the format.
    compareCompletions: () => 0,
  });
  return [list, Prec.highest(keys)];
}
