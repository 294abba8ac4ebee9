// CodeMirror drops line endings and the byte order mark. This keeps them, so that a download matches the opened file.
import { type EditorState, type Extension, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { spliceBetween } from "../base/splice.js";

interface Spelling {
  byteOrderMark: string;
  /** What a new line ends with. */
  usual: string;
  /** The ending of each line, in a file that mixes several kinds. */
  mixed: string[] | null;
}

function spellingOf(text: string): Spelling {
  const endings = text.includes("\r") ? (text.match(/\r\n?|\n/g) ?? []) : [];
  const usual = endings[0] ?? "\n";
  return {
    byteOrderMark: text.startsWith("\uFEFF") ? "\uFEFF" : "",
    usual,
    mixed: endings.every((ending) => ending === usual) ? null : endings,
  };
}

const respell = StateEffect.define<Spelling>();

const spelling = StateField.define<Spelling>({
  create: () => spellingOf(""),
  update(current, { effects, changes, startState, docChanged }) {
    const respelt = effects.findLast((effect) => effect.is(respell));
    if (respelt) return respelt.value;
    const { mixed, usual } = current;
    if (!mixed || !docChanged) return current;
    const pieces: string[][] = [];
    let kept = 0;
    changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
      pieces.push(
        mixed.slice(kept, startState.doc.lineAt(from).number - 1),
        Array<string>(inserted.lines - 1).fill(usual),
      );
      kept = startState.doc.lineAt(to).number - 1;
    });
    return { ...current, mixed: [...pieces.flat(), ...mixed.slice(kept)] };
  },
});

export const withoutMark = (text: string): string => text.slice(spellingOf(text.slice(0, 1)).byteOrderMark.length);

export const keepSpellingOf = (text: string): Extension => spelling.init(() => spellingOf(text));

export function exactText(state: EditorState): string {
  const { byteOrderMark, usual, mixed } = state.field(spelling);
  if (!mixed) return byteOrderMark + state.doc.sliceString(0, state.doc.length, usual);
  return byteOrderMark + Array.from(state.doc.iterLines(), (line, index) => line + (mixed[index] ?? "")).join("");
}

/** Changes only what differs, so that the view keeps its place. The cursor goes to the change. */
export function changeTo(state: EditorState, text: string): TransactionSpec {
  const changes = spliceBetween(state.doc.toString(), withoutMark(text).replace(/\r\n?/g, "\n"));
  const anchor = changes.from + (changes.insert.includes("\n") ? 0 : changes.insert.length);
  return { changes, effects: respell.of(spellingOf(text)), selection: { anchor }, scrollIntoView: true };
}
