#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::fault {

inline constexpr Message<2> kInvalidRuleset{"invalid-ruleset", "The ruleset cannot be used. Line {0}: {1}",
                                            "Nie można użyć tego zestawu zasad. Linia {0}: {1}"};
inline constexpr Message<0> kBlankName{"blank-name", "A character needs a name.", "Postać musi mieć imię."};
inline constexpr Message<1> kNameTooLong{"name-too-long", "A character's name may have at most {0} characters.",
                                         "Imię postaci jest za długie. Limit znaków: {0}."};
inline constexpr Message<1> kTooManyCharacters{"too-many-characters", "A table seats at most {0} characters.",
                                               "Przy stole nie ma więcej miejsc. Limit postaci: {0}."};
inline constexpr Message<1> kUnknownCharacter{"unknown-character", R"(No character at this table is called "{0}".)",
                                              "Żadna postać przy tym stole nie nazywa się „{0}”."};
inline constexpr Message<1> kAmbiguousCharacter{"ambiguous-character", R"(The name "{0}" matches several characters.)",
                                                "Imię „{0}” pasuje do kilku postaci."};
inline constexpr Message<1> kNoSuchPlace{"unknown-character", "There is no character at that place; the table has {0}.",
                                         "Na tym miejscu nie ma postaci. Postaci przy stole: {0}."};
inline constexpr Message<0> kNoParty{"no-party", "This ruleset has no party sheet.",
                                     "Ten zestaw zasad nie ma karty drużyny."};
inline constexpr Message<2> kStaleRevision{
    "stale", "The party sheet has changed since this draft was opened: it is at revision {1}, not {0}.",
    "Karta drużyny zmieniła się od otwarcia tego szkicu: ma wersję {1}, a nie {0}."};
inline constexpr Message<1> kReplyTooLong{"reply-too-long", "A reply may have at most {0} characters.",
                                          "Odpowiedź jest za długa. Limit znaków: {0}."};
inline constexpr Message<1> kTooManyChecks{
    "too-many-checks", "A reply may ask for at most {0} rolls, counting each member of a group.",
    "Odpowiedź prosi o za dużo rzutów. Limit, licząc każdego członka grupy osobno: {0}."};
inline constexpr Message<2> kHistoryFull{
    "history-full", "History holds at most {0} replies and {1} MiB of text. Clear it, or delete messages, to go on.",
    "Historia jest pełna (limit odpowiedzi: {0}, tekstu: {1} MiB). Wyczyść ją albo usuń wiadomości, aby grać dalej."};
inline constexpr Message<0> kNoReplies{"no-replies", "History has no message yet.",
                                       "W historii nie ma jeszcze żadnej wiadomości."};
inline constexpr Message<1> kNoSuchMessage{"no-such-message", "There is no such message; history has 0 to {0}.",
                                           "Nie ma takiej wiadomości; historia ma numery od 0 do {0}."};
inline constexpr Message<1> kNoSuchSwipe{"no-such-swipe", "There is no such swipe; this message has 0 to {0}.",
                                         "Nie ma takiego wariantu; ta wiadomość ma numery od 0 do {0}."};
inline constexpr Message<0> kOnlySwipe{"only-swipe", "A message's only swipe cannot be deleted. Delete the message.",
                                       "Nie można usunąć jedynego wariantu wiadomości. Usuń całą wiadomość."};
inline constexpr Message<1> kOlderMessage{"older-message",
                                          "This is not the latest message, so the sheets and clocks as they are now "
                                          "have not changed. To carry it forward, replay the messages after it ({0}).",
                                          "To nie jest ostatnia wiadomość, więc obecne karty i zegary się nie "
                                          "zmieniły. Aby ją uwzględnić, odtwórz późniejsze wiadomości ({0})."};

}  // namespace bombowa::engine::fault
