// CodeMirror's own texts, by their English.
import { inEachLanguage } from "../base/language.js";

export const phrases = inEachLanguage<{ all: Record<string, string> }>(
  { all: {} },
  {
    all: {
      "Control character": "Znak sterujący",
      "Selection deleted": "Usunięto zaznaczenie",
      "Folded lines": "Zwinięto linie",
      "Unfolded lines": "Rozwinięto linie",
      to: "do",
      "folded code": "zwinięty fragment",
      unfold: "rozwiń",
      "Fold line": "Zwiń",
      "Unfold line": "Rozwiń",
      Find: "Szukaj",
      Replace: "Zamień na",
      next: "następne",
      previous: "poprzednie",
      all: "wszystkie",
      "match case": "wielkość liter",
      regexp: "wyrażenie regularne",
      "by word": "całe słowa",
      replace: "zamień",
      "replace all": "zamień wszystkie",
      close: "zamknij",
      "current match": "bieżące trafienie",
      "on line": "w linii",
      "replaced $ matches": "zamieniono trafienia: $",
      "replaced match on line $": "zamieniono trafienie w linii $",
      Completions: "Podpowiedzi",
    },
  },
);
