// Diagnostics as underlines, and their fixes.
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { effect } from "@preact/signals";
import type { DocumentName, Fix } from "../../api/core.js";
import { documentNames, findings } from "./desk.js";
import { rangeOf } from "./places.js";
import { changesOf, insertSnippets } from "./snippets.js";
import { views } from "./views.js";
import { words } from "./wording.js";

export const titleOf = ({ kind, subject }: Fix): string => words.fixes[kind](subject);

export function applyFix(name: DocumentName, { edits }: Fix): void {
  const view = views[name];
  view.focus();
  insertSnippets(view, changesOf(view.state, edits));
}

function underline(name: DocumentName): void {
  const view = views[name];
  const marks = findings[name].value.map(({ severity, message, fixes, ...place }) => ({
    ...rangeOf(view.state, place),
    severity,
    message,
    actions: fixes.map((fix) => ({ name: titleOf(fix), apply: () => applyFix(name, fix) })),
  }));
  if (marks.length > 0 || diagnosticCount(view.state) > 0) view.dispatch(setDiagnostics(view.state, marks));
}

export function underlineFindings(): void {
  for (const name of documentNames) {
    effect(() => {
      void findings[name].value;
      // A text that is set from outside reaches its view in the same batch, but perhaps after this.
      queueMicrotask(() => underline(name));
    });
  }
}
