import { inEachLanguage } from "../base/language.js";

export const words = inEachLanguage(
  {
    dismiss: "Dismiss",
    close: "Close",
    badEncoding: (path: string) =>
      `${path} is neither UTF-8 nor UTF-16 with a byte order mark, so it was not opened. Save it as UTF-8.`,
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
    badEncoding: (path) =>
      `Plik ${path} nie jest w UTF-8 ani w UTF-16 ze znacznikiem BOM, więc go nie otwarto. Zapisz go w UTF-8.`,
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
