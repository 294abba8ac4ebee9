import { inEachLanguage } from "../base/language.js";

export const words = inEachLanguage(
  {
    notJson: "It is not whole JSON; it may have been cut off.",
    lacks: (key: string) => `Its "${key}" is missing or wrong.`,
    newer: (version: number) => `It is of version ${version}, from a newer release of Bombowa Obrona.`,
    needsDatabase: "It holds changes to a work in the browser's database, which cannot be opened.",
    notReadBack: "The stored copy differs from what was written.",
  },
  {
    notJson: "To nie jest kompletny JSON; tekst mógł zostać ucięty.",
    lacks: (key) => `Klucza "${key}" brak albo jest błędny.`,
    newer: (version) => `Ma wersję ${version}, z nowszego wydania Bombowej Obrony.`,
    needsDatabase: "Zawiera zmiany pracy z bazy danych przeglądarki, której nie da się otworzyć.",
    notReadBack: "Zapisana kopia różni się od tego, co zapisywano.",
  },
);
