import type { Core } from "./core.js";

export interface Bombowa {}

export function bombowaOver(core: Core): Bombowa {
  return {};
}
