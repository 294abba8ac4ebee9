import { inEachLanguage } from "../language.js";

export const words = inEachLanguage(
  {
    undo: "Undo",
    dismiss: "Dismiss",
    close: "Close",
    tooLarge: (path: string, megabytes: number) => `${path} is over ${megabytes} MB, so it was not opened.`,
  },
  {
    undo: "Cofnij",
    dismiss: "Zamknij komunikat",
    close: "Zamknij",
    tooLarge: (path, megabytes) => `Plik ${path} ma ponad ${megabytes} MB, więc nie został otwarty.`,
  },
);
