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

}  // namespace bombowa::engine::fault

namespace bombowa::engine::digest {

inline constexpr Message<2> kRefused{"{0} refused ({1})", "{0} – odmowa ({1})"};

}  // namespace bombowa::engine::digest
