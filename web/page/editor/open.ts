// Texts coming into the editor and leaving it.
import { startCompletion } from "@codemirror/autocomplete";
import type { DocumentName } from "../../api/core.js";
import { download, type TextFile } from "../widgets/files.js";
import { notify } from "../widgets/notice.js";
import { shelve } from "../workspace/autosave.js";
import { arenaText, setTexts, type Texts, textsNow } from "../workspace/documents.js";
import { type Example, examples } from "../workspace/examples.js";
import { core, lastValid, report, table } from "../workspace/state.js";
import { openStoredFile } from "../workspace/transfer.js";
import { errorCount, openDocument, texts } from "./desk.js";
import { show } from "./editor.js";
import { template } from "./template.js";
import { words } from "./wording.js";

/** The work that was there goes to the shelf. Where it held the user's own text, the way back is offered too. */
function bringIn(title: string, incoming: Partial<Texts>): void {
  const before = textsNow();
  const after = { ...before, ...incoming };
  shelve();
  setTexts(after);
  const stock = ["", template(), ...examples.flatMap(({ text, arena }) => [text, arena])];
  const loses = (name: DocumentName): boolean => before[name] !== after[name] && !stock.includes(before[name]);
  if (!loses("ruleset") && !loses("arena")) return;
  notify(words.replaced(title), () => {
    shelve();
    setTexts(before);
  });
}

export function openExample({ title, text, arena }: Example): void {
  bringIn(title, { ruleset: text, arena });
}

/** Leaves the cursor where the template's first step is. */
export function openTemplate(): void {
  const [ruleset, firstStep] = [template(), '"abilities": ['];
  bringIn(words.newRuleset, { ruleset, arena: "" });
  const view = show("ruleset");
  view.dispatch({ selection: { anchor: ruleset.indexOf(firstStep) + firstStep.length }, scrollIntoView: true });
  view.focus();
  startCompletion(view);
}

/** The cursor stays about where it was, since the mistake is most likely there. */
export function revertToLastValid(): void {
  const valid = lastValid.peek();
  if (!valid) return;
  const view = show("ruleset");
  const { head } = view.state.selection.main;
  bringIn(words.lastValidText, { ruleset: valid.text });
  view.dispatch({ selection: { anchor: Math.min(head, view.state.doc.length) }, scrollIntoView: true });
  view.focus();
}

export function startArena(): void {
  const [loaded, current] = [core.peek(), table.peek()];
  if (loaded && current) arenaText.value = loaded.starterArena(current);
  show("arena").focus();
}

/** Its name tells where it has mistakes, or is meant for another ruleset. */
function isArenaFile({ path, text }: TextFile): boolean {
  if (/(^|\.)arena( \(\d+\))?\.json$/i.test(path)) return true;
  const [loaded, current] = [core.peek(), table.peek()];
  return !!loaded && !!current && text.trim() !== "" && errorCount(loaded.arenaDiagnostics(current, text)) === 0;
}

export function openFile(file: TextFile, into: DocumentName = "ruleset"): void {
  if (openStoredFile(file)) return;
  const name = isArenaFile(file) ? "arena" : into;
  bringIn(file.path, { [name]: file.text });
  show(name);
}

export function downloadOpenDocument(): void {
  const name = openDocument.peek();
  const id = report.peek()?.id ?? lastValid.peek()?.report.id ?? "ruleset";
  download(name === "arena" ? `${id}.arena.json` : `${id}.json`, texts[name].peek());
}
