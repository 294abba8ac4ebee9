// Work as a file: export and import.
import { download, type TextFile } from "../widgets/files.js";
import { messageOf } from "../widgets/notice.js";
import { openImportedWork, workNow } from "./autosave.js";
import { restoreTable } from "./replace.js";
import { words } from "./wording.js";
import { workFormat, workText } from "./work.js";

export function exportWork(name: string | undefined, text: string): void {
  download(`${name || "damaged"}.bombowa.json`, text);
}

export function exportOpenWork(): void {
  const work = workNow();
  exportWork(work.name, workText(work));
}

/** Tells whether the file is an exported work or a saved table, which it then opens. Throws on a damaged one. */
export function openStoredFile(file: TextFile): boolean {
  // Found without parsing, so that a file which was cut off is still known for what it is.
  const format = /"format"\s*:\s*"(bombowa-\w+)"/.exec(file.text)?.[1];
  if (format === undefined) return false;
  if (format !== workFormat) {
    restoreTable(file);
    return true;
  }
  try {
    openImportedWork(file.text.trim());
  } catch (error) {
    throw new Error(words.notImported(file.path, messageOf(error)), { cause: error });
  }
  return true;
}
