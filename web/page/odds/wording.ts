import { inEachLanguage } from "../base/language.js";

export const words = inEachLanguage(
  {
    chanceOfSuccess: "Chance of success",
    chosenOdds: "Odds of the chosen check",
    oddsNow: "Exact chances of success, for the sheet as it stands. Click one for more.",
    oddsSupposed: "Exact chances of success with those wounds. The sheet is unchanged.",
    nothingToRoll: "This ruleset has no ability, skill or save to roll.",
    notRolled: "Not rolled",
    upTheLadder: (label: string) => `${label}, up the ladder`,
    asWoundsFill: (label: string) => `By boxes marked on ${label}`,
    woundsChangeNothing: "These wounds do not change this chance.",
    woundTrack: "Wound track",
    supposeWounds: "Suppose this many wounds",
    successMark: "Critical success mark",
    failureMark: "Critical failure mark",
  },
  {
    chanceOfSuccess: "Szansa na sukces",
    chosenOdds: "Szanse wybranego testu",
    oddsNow: "Dokładne szanse na sukces przy obecnej karcie. Kliknij którąś, aby zobaczyć więcej.",
    oddsSupposed: "Dokładne szanse na sukces przy takich ranach. Karta się nie zmienia.",
    nothingToRoll: "W tych zasadach nie ma cech, umiejętności ani rzutów obronnych.",
    notRolled: "Bez rzutu",
    upTheLadder: (label) => `${label} na drabinie trudności`,
    asWoundsFill: (label) => `Według liczby ran na torze „${label}”`,
    woundsChangeNothing: "Te rany nie zmieniają tej szansy.",
    woundTrack: "Tor ran",
    supposeWounds: "Zakładana liczba ran",
    successMark: "Symbol krytycznego sukcesu",
    failureMark: "Symbol krytycznej porażki",
  },
);
