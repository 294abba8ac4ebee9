import { inEachLanguage } from "../base/language.js";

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
    fromGame: "Commands from the game",
    notATag: 'This is not a whole tag. One starts with "[sheet:", "[clock:" or "[skill_check:", and ends at "]".',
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
    fromGame: "Polecenia z gry",
    notATag:
      'To nie jest cały znacznik. Znacznik zaczyna się od "[sheet:", "[clock:" lub "[skill_check:", a kończy na "]".',
  },
);
