#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::fault {

inline constexpr Message<1> kSheetTooLarge{"sheet-too-large", "A sheet may take at most {0} bytes as JSON.",
                                           "Karta może zajmować jako JSON najwyżej {0} B."};
inline constexpr Message<0> kNotASheet{
    "not-a-sheet", R"(This is not a stored sheet. Expected an object with the keys "v" and "build".)",
    R"(To nie jest zapisana karta. Oczekiwano obiektu z kluczami "v" i "build".)"};
inline constexpr Message<1> kNotAScalar{"wrong-type", "Expected a number, a string, true or false, but found {0}.",
                                        "Oczekiwano liczby, tekstu, true lub false, a jest {0}."};
inline constexpr Message<1> kDamagedValue{"damaged-value", "The saved table is damaged: {0} is not valid here.",
                                          "Zapis stołu jest uszkodzony: w tym miejscu nie może być {0}."};

}  // namespace bombowa::engine::fault
