import { inEachLanguage } from "../base/language.js";

export const words = inEachLanguage(
  {
    dismiss: "Dismiss",
    close: "Close",
    lostLetters: (path: string) => `Some letters of ${path} were lost, and show as \uFFFD. Save it as UTF-8.`,
    tooLarge: (path: string, mebibytes: number) => `${path} is over ${mebibytes} MiB, so it was not opened.`,
    find: "Find…",
    findIn: (label: string) => `Find in ${label}`,
    pagesOf: (label: string) => `Pages of ${label}`,
    previousPage: "Previous page",
    nextPage: "Next page",
    range: (first: number, last: number, all: number) => `${first}–${last} of ${all}`,
    nothingFound: "Nothing found",
  },
  {
    dismiss: "Zamknij komunikat",
    close: "Zamknij",
    lostLetters: (path) => `Część liter z pliku ${path} przepadła i widać je jako \uFFFD. Zapisz go w UTF-8.`,
    tooLarge: (path, mebibytes) => `Plik ${path} ma ponad ${mebibytes} MiB, więc nie został otwarty.`,
    find: "Szukaj…",
    findIn: (label) => `Szukaj: ${label}`,
    pagesOf: (label) => `Strony: ${label}`,
    previousPage: "Poprzednia strona",
    nextPage: "Następna strona",
    range: (first, last, all) => `${first}–${last} z ${all}`,
    nothingFound: "Nic nie znaleziono",
  },
);
