// A receipt's `reason` is a code, the same in each language. These are words for those that come without a hint.
import type { Tag } from "../../api/index.js";
import { inEachLanguage } from "../base/language.js";

const english = {
  "too-many": "One reply has too many sheet tags.",
  "too-many-commands": "One reply has too many clock tags.",
  "ambiguous-character": "Several characters answer to this name.",
  "ambiguous-pool": "Several pools answer to this name.",
  "bad-amount": "This value is not allowed here.",
  insufficient: "Too few points are left.",
  "no-temp": "This pool takes no temporary points.",
  "no-box": "No box is free for this wound.",
  "advancement-disabled": "This ruleset lets nothing advance.",
  "not-allowed": "The ruleset does not allow this change.",
  "name-exists": "A clock already has this name.",
  "max-clocks": "There is no room for another clock.",
  "clocks-disabled": "This ruleset has no clocks.",
};

const refusals: Readonly<Record<string, string>> = inEachLanguage(english, {
  "too-many": "Za dużo znaczników sheet w jednej odpowiedzi.",
  "too-many-commands": "Za dużo znaczników clock w jednej odpowiedzi.",
  "ambiguous-character": "To imię pasuje do kilku postaci.",
  "ambiguous-pool": "Ta nazwa pasuje do kilku pul.",
  "bad-amount": "Ta wartość nie jest tu dozwolona.",
  insufficient: "Zostało za mało punktów.",
  "no-temp": "Ta pula nie przyjmuje punktów tymczasowych.",
  "no-box": "Brak wolnej kratki na tę ranę.",
  "advancement-disabled": "Ten zestaw zasad nie przewiduje rozwoju.",
  "not-allowed": "Zestaw zasad nie pozwala na tę zmianę.",
  "name-exists": "Zegar o tej nazwie już istnieje.",
  "max-clocks": "Brak miejsca na kolejny zegar.",
  "clocks-disabled": "Ten zestaw zasad nie ma zegarów.",
});

/** Nothing for a tag that was not refused. Its `reason` may go on after a colon. */
export function refusalText(tag?: Tag): string | undefined {
  return refusals[tag?.attributes.reason?.replace(/:.*/, "") ?? ""];
}
