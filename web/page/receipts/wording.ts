import { inEachLanguage, plural } from "../base/language.js";

export const words = inEachLanguage(
  {
    succeeded: "Succeeded",
    failed: "Failed",
    undo: "Undo",
    undone: "Undone",
    column: (column: number) => `Column ${column}`,
    earlierLines: (count: number) => `… ${plural(count, { one: "earlier line", other: "earlier lines" })}`,
    to: (readers: string) => `to ${readers}: `,
    functionsReady: (ids: string) => `Ready for the function command: ${ids}`,
    functionLeftOut: (id: string, line: number, column: number) =>
      `${id} was left out. Line ${line}, column ${column}:`,
    functionsMissing: (ids: string) =>
      `Called, but not defined: ${ids}. To keep namespaces, drop the data pack's folder.`,
  },
  {
    succeeded: "Udało się",
    failed: "Nie udało się",
    undo: "Cofnij",
    undone: "Cofnięto",
    column: (column) => `Kolumna ${column}`,
    earlierLines: (count) =>
      `… ${plural(count, { one: "wcześniejsza linia", few: "wcześniejsze linie", other: "wcześniejszych linii" })}`,
    to: (readers) => `dla: ${readers} – `,
    functionsReady: (ids) => `Gotowe dla polecenia function: ${ids}`,
    functionLeftOut: (id, line, column) => `Pominięto funkcję ${id}. Linia ${line}, kolumna ${column}:`,
    functionsMissing: (ids) =>
      `Wywoływane, ale niezdefiniowane: ${ids}. Aby zachować przestrzenie nazw, upuść cały folder paczki danych.`,
  },
);
