#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::fault {

inline constexpr Message<3> kNotJson{
    "not-json", R"(This is not valid JSON: reading stopped at line {0}, column {1}, before "{2}".)",
    R"(To nie jest poprawny JSON: czytanie przerwano w linii {0}, kolumnie {1}, przed "{2}".)"};
inline constexpr Message<1> kTooDeep{"too-deep", "This value is nested more than {0} levels deep.",
                                     "Ta wartość jest zagnieżdżona za głęboko. Limit poziomów: {0}."};
inline constexpr Message<0> kEmptyText{"empty-text", "The text is empty.", "Tekst jest pusty."};
inline constexpr Message<1> kMissingKey{"missing-key", R"(The key "{0}" is missing.)", R"(Brakuje klucza "{0}".)"};
inline constexpr Message<1> kUnknownKey{"unknown-key", R"(The key "{0}" does not belong here.)",
                                        R"(Klucz "{0}" tu nie pasuje.)"};
inline constexpr Message<1> kNotAnObject{"wrong-type", "Expected an object, but found {0}.",
                                         "Oczekiwano obiektu, a jest {0}."};
inline constexpr Message<1> kNotAnArray{"wrong-type", "Expected an array, but found {0}.",
                                        "Oczekiwano tablicy, a jest {0}."};
inline constexpr Message<1> kNotAString{"wrong-type", "Expected a string, but found {0}.",
                                        "Oczekiwano tekstu, a jest {0}."};
inline constexpr Message<1> kNotANumber{"wrong-type", "Expected a number, but found {0}.",
                                        "Oczekiwano liczby, a jest {0}."};
inline constexpr Message<3> kNotAnIntegerIn{"bad-integer", "Expected an integer from {1} to {2}, but found {0}.",
                                            "Oczekiwano liczby całkowitej od {1} do {2}, a jest {0}."};
inline constexpr Message<1> kStringTooLong{"string-too-long", "This string may have at most {0} characters.",
                                           "Ten tekst jest za długi. Limit znaków: {0}."};
inline constexpr Message<1> kTooManyItems{"too-many-items", "There may be at most {0} items here.",
                                          "Za dużo elementów. Limit w tym miejscu: {0}."};

}  // namespace bombowa::engine::fault

namespace bombowa::engine::words {

inline constexpr Message<1> kOnlyLooksLike{
    "It only looks like \"{0}\": one of the two has a separate accent mark, an odd space or another such character, "
    "and Marinara tells them apart.",
    "To tylko wygląda jak „{0}”: w jednej z tych nazw jest osobno zapisany ogonek lub akcent, nietypowa spacja albo "
    "podobny znak, a Marinara je rozróżnia."};

}  // namespace bombowa::engine::words
