import { type WorkFile, workText } from "../storage/work-file.js";
import { download } from "../widgets/files.js";
import { fileNamePart } from "../workspace/opening.js";
import { words } from "./wording.js";

export function exportWork(work: WorkFile): void {
  download(work.content[fileNamePart("work")] || `${work.name || words.unnamed}.bombowa.json`, workText(work));
}

export function exportDamaged(text: string): void {
  download("damaged.bombowa.json", text);
}
