// Syntax colours. On each keystroke the browser walks every node of the editor several times, so this makes few.
import { HighlightStyle, syntaxTree } from "@codemirror/language";
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { highlightTree, tags } from "@lezer/highlight";

/** Punctuation has the editor's own colour, and needs no element. */
const style = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--link)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--accent)", fontWeight: "bold" },
  { tag: [tags.bool, tags.null], color: "var(--special)" },
]);

/** CodeMirror draws this much of a longer line beyond each edge of the screen, which would be thousands of elements. */
const longestColouredLine = 10_000;

function colours({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  const mark = (from: number, to: number, name: string): void => marks.add(from, to, Decoration.mark({ class: name }));
  for (const block of viewportLineBlocks) {
    // A folded block is several lines, of which the first and the last show.
    const [first, last] = [state.doc.lineAt(block.from), state.doc.lineAt(block.to)];
    for (const { from, to, length } of first.number === last.number ? [first] : [first, last]) {
      if (length <= longestColouredLine) highlightTree(syntaxTree(state), style, mark, from, to);
    }
  }
  return marks.finish();
}

const colourer = ViewPlugin.define(
  (view) => ({
    decorations: colours(view),
    update({ view, state, startState, changes, viewportChanged }: ViewUpdate) {
      const tree = syntaxTree(state);
      // While the parser catches up, the old colours are better than none.
      if (tree.length < view.viewport.to) this.decorations = this.decorations.map(changes);
      else if (viewportChanged || tree !== syntaxTree(startState)) this.decorations = colours(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

export const colouring = [colourer, style.module ? EditorView.styleModule.of(style.module) : []];
