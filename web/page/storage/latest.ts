// Which work to open at the start: this tab's after a reload, and in a new tab the one that any tab had last.
import { orNothing } from "../base/web-storage.js";

const key = "bombowa.latest";

export const latestId = (): string | null =>
  orNothing(() => sessionStorage.getItem(key) ?? localStorage.getItem(key)) ?? null;

export function setLatestId(id: string): void {
  orNothing(() => sessionStorage.setItem(key, id));
  orNothing(() => localStorage.setItem(key, id));
}
