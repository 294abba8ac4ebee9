import { inEachLanguage } from "../base/language.js";

export const words = inEachLanguage(
  {
    sidebar: "Sidebar",
    playerList: "Player list",
    halfHearts: (count: number | null) => `Half hearts: ${count}`,
    deaths: "Death messages",
    died: " is down",
    struckDownBy: " was struck down by ",
  },
  {
    sidebar: "Panel boczny",
    playerList: "Lista graczy",
    halfHearts: (count) => `Połówki serc: ${count}`,
    deaths: "Wiadomości o śmierci",
    died: " pada",
    struckDownBy: " pada, cios zadaje ",
  },
);
