// Each tool has a button and a shortcut, from one table.
import { ensureSyntaxTree, foldedRanges, foldEffect, unfoldAll } from "@codemirror/language";
import { openSearchPanel } from "@codemirror/search";
import { Prec, StateEffect } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { NameInfo } from "../../api/core.js";
import { messageOf, notify, notifyError } from "../widgets/notice.js";
import { core } from "../workspace/state.js";
import { suggest } from "./completion.js";
import { deskFor, findings, openDocument, texts } from "./desk.js";
import { jumpTo } from "./editor.js";
import { applyFix } from "./fixes.js";
import { positionOf, rangeOf } from "./places.js";
import { applyEdits } from "./snippets.js";
import { views } from "./views.js";
import { words } from "./wording.js";

export type Drawer = { kind: "outline" } | { kind: "uses" | "rename"; name: NameInfo };
export const drawer = signal<Drawer | null>(null);

export function closeDrawer(): void {
  drawer.value = null;
  views[openDocument.peek()].focus();
}

function withName(use: (name: NameInfo) => void): (view: EditorView) => void {
  return ({ state }) => {
    const loaded = core.peek();
    const name = loaded && loaded.nameAt(deskFor(openDocument.peek()), positionOf(state));
    if (name) use(name);
    else notify(words.noNameHere);
  };
}

/** Folds the blocks at the top, or opens everything if anything is folded. */
function toggleFolds(view: EditorView): void {
  const { state } = view;
  if (foldedRanges(state).size > 0) {
    unfoldAll(view);
    return;
  }
  const millisecondsToParse = 1000;
  const root = ensureSyntaxTree(state, state.doc.length, millisecondsToParse)?.topNode.firstChild;
  const effects = (root?.getChildren("Property") ?? [])
    .flatMap(({ lastChild }) => (lastChild ? [{ from: lastChild.from + 1, to: lastChild.to - 1 }] : []))
    .filter(({ from, to }) => from < to && state.doc.lineAt(from).to < to)
    .map((range) => foldEffect.of(range));
  view.dispatch({ effects });
}

function format(view: EditorView): void {
  const loaded = core.peek();
  try {
    if (loaded) applyEdits(view, loaded.layoutOf(texts[openDocument.peek()].peek()));
  } catch (error) {
    notifyError(words.notFormatted(messageOf(error)));
  }
}

/** The likeliest fix of the problem at the cursor, or else of the nearest that has one. */
function fixNearest({ state }: EditorView): void {
  const name = openDocument.peek();
  const { head } = state.selection.main;
  const [nearest] = findings[name]
    .peek()
    .filter(({ fixes }) => fixes.length > 0)
    .map((finding) => ({ ...rangeOf(state, finding), fix: finding.fixes[0] }))
    .map(({ from, to, fix }) => ({ distance: Math.max(from - head, head - to, 0), fix }))
    .sort((one, other) => one.distance - other.distance);
  if (nearest?.fix) applyFix(name, nearest.fix);
}

const tools = {
  suggest: { key: "Ctrl-Space", run: suggest },
  outline: { key: "Mod-Shift-o", run: () => (drawer.value = { kind: "outline" }) },
  find: { key: "Mod-f", run: openSearchPanel },
  fold: { key: "Mod-Shift-e", run: toggleFolds },
  format: { key: "Mod-Shift-f", run: format },
  definition: { key: "F12", run: withName(({ declaration }) => jumpTo(declaration, declaration.document)) },
  uses: { key: "Shift-F12", run: withName((name) => (drawer.value = { kind: "uses", name })) },
  rename: { key: "F2", run: withName((name) => (drawer.value = { kind: "rename", name })) },
  fix: { key: "Mod-.", run: fixNearest },
} satisfies Record<string, { key: string; run: (view: EditorView) => unknown }>;

export type ToolName = keyof typeof tools;

export function runTool(name: ToolName): void {
  const view = views[openDocument.peek()];
  view.focus();
  tools[name].run(view);
}

export function shortcutOf(name: ToolName): string {
  const modifier = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";
  return tools[name].key
    .replace("Mod", modifier)
    .replace(/-\w$/, (letter) => letter.toUpperCase())
    .replaceAll("-", "+");
}

export function bindShortcuts(): void {
  const bindings = Object.values(tools).map(({ key, run }) => ({
    key,
    run(view: EditorView) {
      run(view);
      return true;
    },
  }));
  const effects = StateEffect.appendConfig.of(Prec.high(keymap.of(bindings)));
  for (const view of Object.values(views)) view.dispatch({ effects });
}
