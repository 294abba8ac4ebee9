import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const underline = (colour: string): Record<string, string> => ({
  backgroundImage: "none",
  backgroundColor: tint(colour, 16),
  textDecoration: `underline wavy var(--${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

export const theme = [
  EditorView.theme(
    {
      "&": { height: "100%", fontSize: "12px" },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
      ".cm-line": { paddingLeft: "calc(6px + var(--hang, 0ch))", textIndent: "calc(-1 * var(--hang, 0ch))" },
      ".cm-gutters": { color: "var(--quiet)", backgroundColor: "var(--pane)", border: "none" },
      ".cm-cursor": { borderLeftColor: "var(--accent)" },
      ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
      "&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)": { backgroundColor: tint("line", 30) },
      "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground": {
        backgroundColor: tint("link", 30),
      },
      ".cm-tooltip, .cm-panels": { backgroundColor: "var(--raised)", border: "1px solid var(--line)" },
      ".cm-tooltip": { maxWidth: "min(460px, 90vw)", borderRadius: "6px" },
      ".cm-lintRange-error": underline("bad"),
      ".cm-lintRange-warning": underline("accent"),
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--link)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.number, color: "var(--accent)", fontWeight: "bold" },
      { tag: [tags.bool, tags.null], color: "var(--special)" },
      { tag: tags.punctuation, color: "var(--quiet)" },
    ]),
  ),
];
