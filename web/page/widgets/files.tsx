import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { decoded } from "../../api/decode.js";
import { notifyError } from "./notice.js";
import { words } from "./wording.js";

export interface TextFile {
  /** Its name, after the folders that it was dropped in. */
  path: string;
  text: string;
}

/** Above anything that the rules accept. It only keeps a stray video from freezing the page. */
const mostMebibytes = 64;

export async function readTextFile(file: File, path = file.name): Promise<TextFile> {
  if (file.size > mostMebibytes * 2 ** 20) throw new Error(words.tooLarge(path, mostMebibytes));
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined) throw new Error(words.badEncoding(path));
  return { path, text };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface OpenButtonProps {
  children: ComponentChildren;
  title: string;
  accept: string;
  multiple?: boolean;
  onOpen: (files: [TextFile, ...TextFile[]]) => void;
}

export function OpenButton({ children, title, accept, multiple, onOpen }: OpenButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  async function read(picker: HTMLInputElement): Promise<void> {
    const reading = Array.from(picker.files ?? [], (file) => readTextFile(file));
    // Otherwise choosing the same file again, after editing it, would fire no event.
    picker.value = "";
    const [first, ...others] = await Promise.all(reading);
    if (first) onOpen([first, ...others]);
  }

  return (
    <>
      <button type="button" class="control" title={title} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={(event) => void read(event.currentTarget).catch(notifyError)}
      />
    </>
  );
}
