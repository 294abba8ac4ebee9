import createCore, { type MainModule } from "#core";
import packed from "#wasm";

/** The compiled C++, as the bridge exposes it. */
export type Core = MainModule;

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
  const module = await (compiled ??= compile());
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void =>
      void WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}
