import { inEachLanguage, plural } from "../language.js";

export const words = inEachLanguage(
  {
    commands: "Commands",
    console: "Console",
    toTry: "Commands to try",
    addFunctions: "Add functions",
    addFunctionsHelp: "Add .mcfunction files. They can be dropped on the page too.",
    clear: "Clear",
    command: "Command",
    placeholder: "A [sheet: …] tag, a whole reply, or a scoreboard command",
    suggestions: "Suggestions",
    run: "Run",
    succeeded: "Succeeded",
    failed: "Failed",
    undo: "Undo",
    undone: "Undone",
    fromGame: "Commands from the game",
    column: (column: number) => `Column ${column}`,
    earlierLines: (count: number) => `… ${plural(count, { one: "earlier line", other: "earlier lines" })}`,
    to: (readers: string) => `to ${readers}: `,
    notATag: 'This is not a whole tag. One starts with "[sheet:", "[clock:" or "[skill_check:", and ends at "]".',
    functionsReady: (ids: string) => `Ready for the function command: ${ids}`,
    functionLeftOut: (id: string, line: number, column: number) =>
      `${id} was left out. Line ${line}, column ${column}:`,
    functionsMissing: (ids: string) =>
      `Called, but not defined: ${ids}. To keep namespaces, drop the data pack's folder.`,
    sameFunction: (one: string, other: string, id: string) =>
      `${one} and ${other} would both be ${id}, so no function was added.`,
  },
  {
    commands: "Polecenia",
    console: "Konsola",
    toTry: "Wypróbuj",
    addFunctions: "Dodaj funkcje",
    addFunctionsHelp: "Dodaj pliki .mcfunction. Można je też upuścić na stronę.",
    clear: "Wyczyść",
    command: "Polecenie",
    placeholder: "Znacznik, odpowiedź lub polecenie",
    suggestions: "Podpowiedzi",
    run: "Wykonaj",
    succeeded: "Udało się",
    failed: "Nie udało się",
    undo: "Cofnij",
    undone: "Cofnięto",
    fromGame: "Polecenia z gry",
    column: (column) => `Kolumna ${column}`,
    earlierLines: (count) =>
      `… ${plural(count, { one: "wcześniejsza linia", few: "wcześniejsze linie", other: "wcześniejszych linii" })}`,
    to: (readers) => `dla: ${readers} – `,
    notATag:
      'To nie jest cały znacznik. Znacznik zaczyna się od "[sheet:", "[clock:" lub "[skill_check:", a kończy na "]".',
    functionsReady: (ids) => `Gotowe dla polecenia function: ${ids}`,
    functionLeftOut: (id, line, column) => `Pominięto funkcję ${id}. Linia ${line}, kolumna ${column}:`,
    functionsMissing: (ids) =>
      `Wywoływane, ale niezdefiniowane: ${ids}. Aby zachować przestrzenie nazw, upuść cały folder paczki danych.`,
    sameFunction: (one, other, id) => `Pliki ${one} i ${other} dałyby tę samą funkcję ${id}, więc nie dodano żadnej.`,
  },
);
