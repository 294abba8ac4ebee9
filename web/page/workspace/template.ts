// The ruleset that "New" begins with: valid as it stands, with comments that lead to a playable one.
import { inEachLanguage } from "../base/language.js";

const texts = inEachLanguage(
  {
    start:
      "Put the cursor between brackets and press Suggest (Ctrl+Space). Enter takes a suggestion, and Tab moves to the next gap in it. Follow steps 1 to 5, then delete these comments.",
    name: "My ruleset",
    summary: "What this game is about.",
    sheet:
      "1. Add an ability, such as Might. 2. Add a skill, then suggest again at the end of its label, and choose ability. Suggest after a closing bracket for more, such as derived values.",
    live: "3. Add a pool, such as Health. For a fixed max choose const. Goblins will take from it when you press START. For wounds instead, add tracks here, and give one levels.",
    resolution: "4. Choose the dice and the difficulties. Click a skill on the sheet to roll it.",
    untrained: "Untrained",
    trained: "Trained",
    easy: "Easy",
    hard: "Hard",
    gm: "5. Tell the Game Master when to roll, and give the ruleset its own name and id above.",
    guidance: "Ask for a check when failing would be interesting.",
  },
  {
    start:
      "Ustaw kursor między nawiasami i naciśnij Podpowiedz (Ctrl+Spacja). Enter wstawia podpowiedź, a Tab przechodzi do kolejnej luki. Wykonaj kroki 1–5, potem usuń te komentarze.",
    name: "Moje zasady",
    summary: "O czym jest ta gra.",
    sheet:
      "1. Dodaj cechę (abilities), np. Siłę. 2. Dodaj umiejętność (skills) i na końcu jej etykiety wybierz z podpowiedzi ability. Za nawiasem zamykającym podpowiedzi dają więcej, np. wartości pochodne (derived).",
    live: "3. Dodaj pulę (pools), np. Zdrowie. Stałe maksimum to const. Gobliny będą ją uszczuplać, gdy naciśniesz START. Jeśli wolisz rany, dodaj tu tor (tracks) z poziomami (levels).",
    resolution: "4. Wybierz kości i trudności. Kliknij umiejętność na karcie, aby wykonać rzut.",
    untrained: "Brak",
    trained: "Wyszkolenie",
    easy: "Prosty",
    hard: "Trudny",
    gm: "5. Powiedz Mistrzowi Gry, kiedy rzucać, i nadaj zasadom własną nazwę (name) oraz id.",
    guidance: "Proś o test, gdy porażka byłaby ciekawa.",
  },
);

export const templateId = "my-ruleset";

export const template = (): string => `{
  "$comment": "${texts.start}",
  "schemaVersion": 1,
  "id": "${templateId}",
  "version": 1,
  "name": "${texts.name}",
  "coverage": { "summary": "${texts.summary}" },
  "sheet": {
    "version": 1,
    "$comment": "${texts.sheet}",
    "abilities": [],
    "skills": [],
    "live": {
      "$comment": "${texts.live}",
      "pools": []
    }
  },
  "resolution": {
    "$comment": "${texts.resolution}",
    "kind": "dice-sum",
    "dice": { "count": 1, "sides": 20 },
    "abilityModifier": { "op": "identity" },
    "proficiencyTiers": [
      { "id": "untrained", "label": "${texts.untrained}" },
      { "id": "trained", "label": "${texts.trained}", "flat": 3 }
    ],
    "difficultyLadder": [
      { "label": "${texts.easy}", "dc": 8 },
      { "label": "${texts.hard}", "dc": 15 }
    ]
  },
  "gm": {
    "$comment": "${texts.gm}",
    "checkGuidance": "${texts.guidance}"
  }
}
`;
