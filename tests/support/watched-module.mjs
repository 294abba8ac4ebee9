// The module with a view of its WebAssembly memory, which the interface does not show.
import { load } from "../../dist/bombowa.mjs";

export const mebibyte = 2 ** 20;

export async function loadWatched() {
  const { instantiate } = WebAssembly;
  let starting;
  WebAssembly.instantiate = (...args) => (starting = instantiate(...args));
  const api = await load().finally(() => (WebAssembly.instantiate = instantiate));
  const instance = await starting;
  const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
  return {
    api,
    /** The memory's size in bytes. It grows in large steps, and never shrinks. */
    size: () => memory.buffer.byteLength,
    /** How far the heap has ever reached, in bytes: memory starts as zeros, and freeing clears nothing. */
    highWater() {
      const words = new Uint32Array(memory.buffer);
      let end = words.length;
      while (words[end - 1] === 0) end--;
      return end * words.BYTES_PER_ELEMENT;
    },
  };
}
