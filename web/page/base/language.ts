// The page's language. The words of the rules come from C++, and the page's own from each folder's wording.ts.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Core } from "../../api/core.js";
import type { Language } from "../../api/index.js";
import { preference } from "./preference.js";

export const languages = ["en", "pl"] as const;

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => languages.find((known) => tag.split("-")[0] === known));
  return wanted.find((known) => known !== undefined) ?? "en";
}

export const chosenLanguage = preference("language", languages, browserLanguage());
const speaker = signal<Core | null>(null);

/** The language in use. Reading it switches the core to that language, so read it before showing a message of the core. */
export const language: ReadonlySignal<Language> = computed(() => {
  if (speaker.value) speaker.value.speak(chosenLanguage.value);
  return chosenLanguage.value;
});
language.subscribe((spoken) => (document.documentElement.lang = spoken));

export function shareLanguageWith(core: Core): void {
  speaker.value = core;
}

/** A table of words whose entries follow the language. A component that reads one is drawn again on a switch. */
export function inEachLanguage<Words extends object>(en: Words, pl: NoInfer<Words>): Readonly<Words> {
  return new Proxy(en, { get: (_, key) => ({ en, pl })[language.value][key as keyof Words] });
}

interface PluralForms {
  one: string;
  few?: string;
  many?: string;
  other: string;
}

/** "1 error", "2,000 errors"; "2 błędy", "5 błędów". */
export function plural(count: number, forms: PluralForms): string {
  const category = new Intl.PluralRules(language.value).select(count) as keyof PluralForms;
  return `${count.toLocaleString(language.value)} ${forms[category] ?? forms.other}`;
}
