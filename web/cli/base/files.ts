import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { type Call, Stop, warn } from "./call.js";

/** No text that the rules accept is larger. Reading stops here, so an endless stream ends too. */
const mostMebibytes = 64;

export interface Source {
  /** The path as the user gave it. `-` is standard input. */
  path: string;
  text: string;
}

let inputTaken = false;

/** Reads a file up to the size limit. `whole` is false when the file is longer. */
export async function readStart(call: Call, path: string): Promise<Source & { whole: boolean }> {
  if (path === "-" && inputTaken) throw new Stop(call.words.inputTwice);
  inputTaken ||= path === "-";
  const chunks: Buffer[] = [];
  let room = mostMebibytes * 2 ** 20;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      room -= chunk.length;
      if (room < 0) break;
    }
  } catch (error) {
    throw new Stop(call.words.fileError(path, error as NodeJS.ErrnoException));
  }
  const bytes = Buffer.concat(chunks);
  if (room >= 0 && !isUtf8(bytes)) warn(call, call.words.notUtf8, path);
  return { path, text: bytes.toString(), whole: room >= 0 };
}

export async function readWhole(call: Call, path: string): Promise<Source> {
  const source = await readStart(call, path);
  if (!source.whole) throw new Stop(call.words.fileTooLarge(path, mostMebibytes));
  return source;
}
