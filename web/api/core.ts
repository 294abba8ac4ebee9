// Loads the compiled C++. The page imports its own types from here too.
import createModule, { type Module } from "#core";
import packed from "#wasm";
import type { Workshop } from "#workshop";
import { workshopOver } from "./objects.js";

export type * from "#workshop";
export type * from "./page-inputs.js";

/** One instance of the module, with all that the page may ask of it. */
export type Core = Workshop;

/** Shared by all instances. */
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  // Several times as quick as Uint8Array.from, and START waits for it.
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export async function loadCore(): Promise<Core> {
  const code = await (compiled ??= compile());
  const module = await new Promise<Module>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void =>
      void WebAssembly.instantiate(code, imports).then(receive).catch(reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
  return workshopOver(module);
}
