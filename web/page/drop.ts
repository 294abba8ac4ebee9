// A file dropped anywhere on the page: .mcfunction files and folders of them become functions, another is a ruleset.
import { defineFunctions } from "./console/run.js";
import { readTextFile, type TextFile } from "./widgets/files.js";
import { notifyError } from "./widgets/notice.js";
import { words } from "./wording.js";
import { openFile } from "./workspace/opening.js";
import type { Workspace } from "./workspace/workspace.js";

const isFunction = ({ name }: { name: string }): boolean => name.toLowerCase().endsWith(".mcfunction");

async function functionsUnder(entry: FileSystemEntry): Promise<TextFile[]> {
  if (entry.isFile) {
    // macOS leaves a "._NAME" beside each file in an archive.
    if (!isFunction(entry) || entry.name.startsWith("._")) return [];
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [await readTextFile(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: TextFile[] = [];
  // A reader gives a folder's entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(functionsUnder))).flat());
  }
}

async function takeDropped(workspace: Workspace, items: DataTransferItem[]): Promise<void> {
  const folders: FileSystemEntry[] = [];
  const files: File[] = [];
  for (const item of items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry);
    else if (file) files.push(file);
  }

  const [ruleset, ...otherRulesets] = files.filter((file) => !isFunction(file));
  if (otherRulesets.length > 0) throw new Error(words.oneFileAtATime);
  if (ruleset) openFile(workspace, await readTextFile(ruleset));

  const loose = await Promise.all(files.filter(isFunction).map((file) => readTextFile(file)));
  const functions = [...loose, ...(await Promise.all(folders.map(functionsUnder))).flat()];
  if (functions.length > 0) defineFunctions(workspace, functions);
  else if (folders.length > 0) throw new Error(words.noFunctionInFolder);
}

export function acceptDroppedFiles(workspace: Workspace): void {
  const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  // In the capture phase, since CodeMirror would insert the file's text at the cursor.
  addEventListener(
    "drop",
    (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      takeDropped(workspace, Array.from(event.dataTransfer?.items ?? [])).catch(notifyError);
    },
    { capture: true },
  );
}
