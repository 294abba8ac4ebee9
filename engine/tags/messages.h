#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::fault {

inline constexpr Message<1> kUnwritableText{
    "unwritable-text", R"(A tag cannot hold "{0}". Leave out square brackets, and use one kind of quotation mark.)",
    "Tekstu „{0}” nie da się zapisać w znaczniku. Pomiń nawiasy kwadratowe i używaj jednego rodzaju cudzysłowu."};
inline constexpr Message<3> kNearestName{"nearest-name",
                                         R"({0}="{1}" does not match any name here. Did you mean "{2}"?)",
                                         R"({0}="{1}" niczego tu nie wskazuje. Czy chodziło o "{2}"?)"};
inline constexpr Message<2> kKnownNames{"known-names", "{0}= takes one of: {1}.",
                                        "{0}= przyjmuje jedną z wartości: {1}."};
inline constexpr Message<1> kNoNames{"no-names", "{0}= has no valid values here.",
                                     "{0}= nie ma tu żadnych poprawnych wartości."};
inline constexpr Message<2> kLookAlike{"look-alike", R"({0}="{1}" does not match any name here.)",
                                       R"({0}="{1}" niczego tu nie wskazuje.)"};
inline constexpr Message<2> kBadTagInteger{"usage",
                                           R"({0}="{1}" is not a whole number of up to 9 digits, such as 2 or -1.)",
                                           R"({0}="{1}" nie jest liczbą całkowitą do 9 cyfr, taką jak 2 albo -1.)"};
inline constexpr Message<2> kBadTagDecimal{
    "usage", R"({0}="{1}" is not a plain number, such as 2 or -0.5.)",
    R"({0}="{1}" nie jest zwykłą liczbą z kropką dziesiętną, taką jak 2 albo -0.5.)"};
inline constexpr Message<2> kMisspeltOpener{
    "misspelt-tag", R"("{0}" does not open a tag, so nothing was applied. Write "{1}".)",
    R"("{0}" nie otwiera znacznika, więc niczego nie zastosowano. Napisz "{1}".)"};
inline constexpr Message<1> kNoColon{
    "no-colon", R"(This tag has no colon, so nothing was applied. Begin it with "{0}".)",
    R"(W tym znaczniku brakuje dwukropka, więc niczego nie zastosowano. Zacznij go od "{0}".)"};
inline constexpr Message<0> kUnclosedTag{
    "unclosed-tag", R"(This tag has no closing bracket, so nothing was applied. End it with "]".)",
    R"(Ten znacznik nie ma nawiasu zamykającego, więc niczego nie zastosowano. Zakończ go znakiem "]".)"};
inline constexpr Message<1> kTagTooLong{
    "tag-too-long", "This tag has more than {0} characters, so nothing was applied. Shorten it, or close it sooner.",
    "Ten znacznik przekracza limit znaków ({0}), więc niczego nie zastosowano. Skróć go albo zamknij wcześniej."};
inline constexpr Message<2> kValueCut{
    "value-cut",
    "The value of {0}= was cut after «{1}». A tag has no backslash escapes and ends at the first \"]\". Put the value "
    "in one kind of quotation mark, and use the other kind inside it.",
    "Wartość {0}= ucięto po «{1}». W znaczniku ukośnik niczego nie chroni, a pierwszy \"]\" go kończy. Ujmij wartość w "
    "jeden rodzaj cudzysłowu, a w środku użyj drugiego."};
inline constexpr Message<0> kRunsIntoNext{"unclosed-tag",
                                          "This tag has no closing bracket, so it ran on into the next one, and the "
                                          "two were not applied as written. End it with \"]\".",
                                          "Ten znacznik nie ma nawiasu zamykającego, więc zlał się z następnym i nie "
                                          "zastosowano ich zgodnie z zapisem. Zakończ go znakiem \"]\"."};

}  // namespace bombowa::engine::fault

namespace bombowa::engine::digest {

inline constexpr Message<2> kRefused{"{0} refused ({1})", "{0} – odmowa ({1})"};

}  // namespace bombowa::engine::digest
