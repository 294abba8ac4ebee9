// What is known of the two documents: which is open, and what the core finds in each.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { arenaDiagnostics, type Desk, type DocumentName, type Fix, fixesOf } from "../../api/editing.js";
import type { Diagnostic } from "../../api/index.js";
import { arenaText, rulesetText } from "../documents.js";
import { language } from "../language.js";
import { core, report, table, watchTable } from "../state.js";

export const documentNames = ["ruleset", "arena"] as const;
export const texts = { ruleset: rulesetText, arena: arenaText };
export const openDocument = signal<DocumentName>("ruleset");

export function deskFor(about: DocumentName): Desk {
  void language.peek();
  return { ruleset: rulesetText.peek(), arena: arenaText.peek(), about, table: table.peek() };
}

export interface Finding extends Diagnostic {
  fixes: Fix[];
}

function withFixes(about: DocumentName, diagnostics: Diagnostic[] = []): Finding[] {
  const fixes = core.value && diagnostics.length > 0 ? fixesOf(core.value, deskFor(about)) : [];
  return diagnostics.map((diagnostic, index) => ({ ...diagnostic, fixes: fixes[index] ?? [] }));
}

export const findings: Record<DocumentName, ReadonlySignal<Finding[]>> = {
  ruleset: computed(() => withFixes("ruleset", report.value?.diagnostics)),
  arena: computed(() => {
    if (arenaText.value === "" || !core.value || !table.value) return [];
    return withFixes("arena", arenaDiagnostics(core.value, watchTable(), arenaText.value));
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
