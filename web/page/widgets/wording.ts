import { inEachLanguage } from "../language.js";

export const words = inEachLanguage(
  {
    undo: "Undo",
    dismiss: "Dismiss",
    close: "Close",
    lostLetters: (path: string) => `Some letters of ${path} were lost, and show as \uFFFD. Save it as UTF-8.`,
    tooLarge: (path: string, mebibytes: number) => `${path} is over ${mebibytes} MiB, so it was not opened.`,
  },
  {
    undo: "Cofnij",
    dismiss: "Zamknij komunikat",
    close: "Zamknij",
    lostLetters: (path) => `Część liter z pliku ${path} przepadła i widać je jako \uFFFD. Zapisz go w UTF-8.`,
    tooLarge: (path, mebibytes) => `Plik ${path} ma ponad ${mebibytes} MiB, więc nie został otwarty.`,
  },
);
