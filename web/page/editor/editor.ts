// The editor's state: a CodeMirror view for each document of the open work, and what the core finds in each.
import { EditorView } from "@codemirror/view";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Desk, DocumentName, Fix, NameInfo } from "../../api/core.js";
import type { Diagnostic } from "../../api/index.js";
import type { Work } from "../workspace/work.js";
import type { Workspace } from "../workspace/workspace.js";
import { type Place, rangeOf } from "./places.js";

export const documentNames = ["ruleset", "arena"] as const;

export interface Finding extends Diagnostic {
  fixes: Fix[];
}

export type OpenDrawer = { kind: "outline" } | { kind: "uses" | "rename"; name: NameInfo };

export const errorCount = (found: Diagnostic[]): number => found.filter(({ severity }) => severity === "error").length;

function withFixes(diagnostics: Diagnostic[], findFixes: () => Fix[][]): Finding[] {
  const fixes = diagnostics.length > 0 ? findFixes() : [];
  return diagnostics.map((diagnostic, index) => ({ ...diagnostic, fixes: fixes[index] ?? [] }));
}

export class Editor {
  /** `connectViews` fills them. */
  readonly views = { ruleset: new EditorView(), arena: new EditorView() };
  readonly drawer = signal<OpenDrawer | null>(null);
  /** Grows when a cursor moves or a text changes. */
  readonly cursorRevision = signal(0);
  /** True when the user asked for suggestions, and so must be told if there are none. */
  wasAskedToSuggest = false;

  readonly findings: Record<DocumentName, ReadonlySignal<Finding[]>> = {
    ruleset: computed(() => {
      const { core, report } = this.work;
      return withFixes(report.value.diagnostics, () => core.rulesetFixes(this.text("ruleset")));
    }),
    arena: computed(() => {
      const [{ core }, text] = [this.work, this.text("arena")];
      if (text === "") return [];
      const table = this.work.watchTable();
      return withFixes(core.arenaDiagnostics(table, text), () => core.arenaFixes(table, text));
    }),
  };

  readonly #lastParsed: Partial<Record<DocumentName, { work: Work; text: string }>> = {};

  constructor(readonly workspace: Workspace) {
    for (const name of documentNames) {
      effect(() => {
        if (this.findings[name].value.some(({ code }) => code.startsWith("json-"))) return;
        this.#lastParsed[name] = { work: this.work, text: this.text(name) };
      });
      effect(() => void (this.views[name].dom.hidden = name !== this.shown));
    }
  }

  get work(): Work {
    return this.workspace.work;
  }

  get shown(): DocumentName {
    return this.work.shownDocument.value;
  }

  text(name: DocumentName): string {
    return this.work.text(name).value;
  }

  /** The last text of the document that was JSON, for completion to fall back on. Empty when the present one is. */
  lastParsed(name: DocumentName): string {
    const parsed = this.#lastParsed[name];
    return parsed?.work === this.work && parsed.text !== this.text(name) ? parsed.text : "";
  }

  /** What the core needs in order to answer a question about a document. */
  deskFor(about: DocumentName): Desk {
    return { ruleset: this.text("ruleset"), arena: this.text("arena"), about, table: this.work.table };
  }

  show(name: DocumentName): EditorView {
    this.work.shownDocument.value = name;
    return this.views[name];
  }

  closeDrawer(): void {
    this.drawer.value = null;
    this.views[this.shown].focus();
  }

  jumpTo(place: Place, name: DocumentName = "ruleset"): void {
    const view = this.show(name);
    const { from, to } = rangeOf(view.state, place);
    view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    view.focus();
    view.dom.scrollIntoView({ block: "nearest" });
  }

  /** Selects the ruleset's value at an RFC 6901 pointer, or the nearest value that would hold it. */
  jumpToPointer(pointer: string): void {
    const { core } = this.work;
    const range = core.rangeAtPointer(this.text("ruleset"), pointer);
    if (range) this.jumpTo(range);
  }
}
