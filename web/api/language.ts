import polish from "#polish";
import type { Core } from "./core.js";

/** The language of messages and help. Codes, tags and the Game Master's prompt are the same in each. */
export type Language = "en" | "pl";

const catalogues: Record<Language, string> = { en: "{}", pl: polish };

export function speak(core: Core, language: Language): void {
  if (!Object.hasOwn(catalogues, language)) throw new TypeError('language must be "en" or "pl".');
  core.setTranslation(catalogues[language]);
}
