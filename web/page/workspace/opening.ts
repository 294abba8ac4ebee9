// What a paste, a file or an example does to the open work. Only a text of the same ruleset replaces that work's text,
// and then a version is kept first. Anything else begins a new work, and leaves this one as it is.
import type { DocumentName } from "../../api/core.js";
import type { Report } from "../../api/index.js";
import { readWork, workFormat } from "../storage/work-file.js";
import type { TextFile } from "../widgets/files.js";
import { messageOf, notify, notifyError } from "../widgets/notice.js";
import { classic } from "./examples.js";
import { templateId } from "./template.js";
import { changeAndTell } from "./undo.js";
import { words } from "./wording.js";
import type { Work } from "./work.js";
import type { Workspace } from "./workspace.js";

/** The part that holds the name of the file that a document, the table or the whole work was opened from. */
export const fileNamePart = (of: DocumentName | "table" | "work"): string => `${of}File`;

/** Offers to reopen the work that was open before this one was begun. */
export function offerWayBack(workspace: Workspace, message: string, label = words.undo): void {
  const { work, cameFrom } = workspace;
  if (!cameFrom) return;
  notify(message, { label, isOpen: () => work.isOpen.value, run: () => workspace.reopen(cameFrom).catch(notifyError) });
}

function tellOfNewWork(workspace: Workspace): void {
  const { cameFrom, library } = workspace;
  if (cameFrom && library.holds(cameFrom.autosave.slot)) offerWayBack(workspace, words.keptInYourWork(cameFrom.name));
}

export function openStock(workspace: Workspace, id: string): void {
  workspace.beginStock(id);
  tellOfNewWork(workspace);
}

export function openClassic(workspace: Workspace): void {
  workspace.beginStock(classic.id);
  offerWayBack(workspace, words.classicIsBack);
}

/** The id of a ruleset. Of a text that is not JSON, every id in it, since any of them may be the ruleset's. */
const idsIn = (text: string, { id }: Report): string[] =>
  id === null ? Array.from(text.matchAll(/"id"\s*:\s*"([^"]*)"/g), (match) => match[1]!) : [id];

/** Whether a text is a work's own ruleset, another one, or no ruleset at all. */
function compare(work: Work, text: string): "same" | "other" | "unknown" {
  const [report, ownText, own] = [work.api.validate(text), work.text("ruleset").peek(), work.report.peek()];
  const ids = idsIn(text, report);
  if (ownText === text) return "same";
  if (ids.length === 0) return "unknown";
  if (work.hasStandInTable.peek()) return idsIn(ownText, own).includes(report.id ?? "") ? "same" : "other";
  // Every new ruleset starts with the template's id, so that id alone proves nothing.
  const isSame = [own, work.lastValid.peek().report].some(
    ({ id, name }) => id !== null && ids.includes(id) && (id !== templateId || text.includes(JSON.stringify(name))),
  );
  return isSame ? "same" : "other";
}

function replaceText(work: Work, name: DocumentName, text: string, path?: string): void {
  const texts = { [name]: text, ...(path !== undefined && { [fileNamePart(name)]: path }) };
  const [action, before] = [path === undefined ? "paste" : "openFile", work.text(name).peek()] as const;
  if (before.trim() === "" || before === text) work.act(action, { texts });
  else changeAndTell(work, action, words.replaced(path), { texts, keep: { reason: action, subject: path } });
}

/** For a paste over the whole text of a document. */
export function pasteOver(workspace: Workspace, name: DocumentName, text: string): void {
  const { work } = workspace;
  if (name !== "ruleset" || compare(work, text) !== "other") return replaceText(work, name, text);
  // A user who cleared the editor in order to paste did not mean to empty the work that was there.
  const clearing = work.text(name).peek().trim() === "" && work.history.next("undo", [name]);
  if (clearing && clearing.action === "typing") work.move("undo", clearing);
  workspace.begin({ ruleset: text });
  tellOfNewWork(workspace);
}

/** A saved table becomes a work of its own. It gets the open work's arena file if both have the same ruleset. */
export function openSavedTable(workspace: Workspace, { path, text }: TextFile): void {
  const { work, api } = workspace;
  const table = api.restoreTable(text);
  const [ruleset, saved] = [table.ruleset(), table.save()];
  table.dispose();
  const arena = compare(work, ruleset) === "same" ? work.text("arena").peek() : "";
  workspace.begin({ ruleset, arena, table: saved, [fileNamePart("table")]: path });
  offerWayBack(workspace, words.restored(path));
}

function openExportedWork(workspace: Workspace, file: TextFile): void {
  const work = readWork(file.text.trim());
  workspace.beginImported({ ...work, content: { ...work.content, [fileNamePart("work")]: file.path } }, file.text);
  tellOfNewWork(workspace);
}

/** Adds the whole character in a file to the table, and shows them. */
export function importCharacter(work: Work, { path, text }: TextFile): void {
  changeAndTell(work, "importCharacter", words.joined(path), {
    table(table) {
      table.importCharacter(text);
      work.chosenPlace.value = table.characters().length - 1;
    },
  });
}

/** Tells whether the file is an exported work, a character or a saved table, which it then opens. Throws on a damaged one. */
export function openStoredFile(workspace: Workspace, file: TextFile): boolean {
  // Found without parsing, so that a file which was cut off is still recognised.
  const format = /"format"\s*:\s*"(bombowa-\w+)"/.exec(file.text)?.[1];
  if (format === undefined) return false;
  try {
    if (format === workFormat) openExportedWork(workspace, file);
    else if (format === "bombowa-character") importCharacter(workspace.work, file);
    else openSavedTable(workspace, file);
    return true;
  } catch (error) {
    throw new Error(words.notImported(file.path, messageOf(error)), { cause: error });
  }
}

/** An arena file that has mistakes, or is meant for another ruleset, can be recognised only by its name. */
function isArenaFile({ core, table }: Work, { path, text }: TextFile): boolean {
  if (/(^|\.)arena( \(\d+\))?\.json$/i.test(path)) return true;
  return text.trim() !== "" && core.arenaDiagnostics(table, text).every(({ severity }) => severity !== "error");
}

/** Opens any file that the page knows, and has the editor show it. Throws on a damaged export or save. */
export function openFile(workspace: Workspace, file: TextFile, into: DocumentName = "ruleset"): void {
  if (openStoredFile(workspace, file)) return;
  const { work } = workspace;
  const name = isArenaFile(work, file) ? "arena" : into;
  if (name === "arena" || compare(work, file.text) === "same") {
    replaceText(work, name, file.text, file.path);
  } else {
    workspace.begin({ ruleset: file.text, [fileNamePart(name)]: file.path });
    tellOfNewWork(workspace);
  }
  workspace.work.shownDocument.value = name;
}
