// What is known of the two documents: which is open, and what the core finds in each.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Desk, DocumentName, Fix } from "../../api/core.js";
import type { Diagnostic } from "../../api/index.js";
import { arenaText, rulesetText } from "../workspace/documents.js";
import { core, report, table, watchTable } from "../workspace/state.js";

export const documentNames = ["ruleset", "arena"] as const;
export const texts = { ruleset: rulesetText, arena: arenaText };
export const openDocument = signal<DocumentName>("ruleset");

export const deskFor = (about: DocumentName): Desk => ({
  ruleset: rulesetText.peek(),
  arena: arenaText.peek(),
  about,
  table: untracked(watchTable),
});

export interface Finding extends Diagnostic {
  fixes: Fix[];
}

function withFixes(diagnostics: Diagnostic[], findFixes: () => Fix[][]): Finding[] {
  const fixes = diagnostics.length > 0 ? findFixes() : [];
  return diagnostics.map((diagnostic, index) => ({ ...diagnostic, fixes: fixes[index] ?? [] }));
}

export const findings: Record<DocumentName, ReadonlySignal<Finding[]>> = {
  ruleset: computed(() => {
    const [loaded, checked] = [core.value, report.value];
    return loaded && checked ? withFixes(checked.diagnostics, () => loaded.rulesetFixes(rulesetText.peek())) : [];
  }),
  arena: computed(() => {
    const [loaded, text] = [core.value, arenaText.value];
    if (text === "" || !loaded || !table.value) return [];
    const current = watchTable();
    return withFixes(loaded.arenaDiagnostics(current, text), () => loaded.arenaFixes(current, text));
  }),
};

export const errorCount = (found: Diagnostic[]): number => found.filter(({ severity }) => severity === "error").length;

/** The last text of each document that was JSON, for completion to fall back on. */
export const lastParsed = { ruleset: "", arena: "" };

for (const name of documentNames) {
  effect(() => {
    if (!findings[name].value.some(({ code }) => code.startsWith("json-"))) lastParsed[name] = texts[name].peek();
  });
}
