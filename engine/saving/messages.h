#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::fault {

inline constexpr Message<1> kNotASave{"not-a-save", R"(This is not a saved table: it lacks "format": "{0}".)",
                                      R"(To nie jest zapis stołu: brakuje w nim "format": "{0}".)"};
inline constexpr Message<2> kNewerSave{
    "newer-save",
    "This table was saved in version {0} of the format. This release reads up to version {1}. Use a newer release.",
    "Ten stół zapisano w wersji {0} formatu. To wydanie czyta wersje do {1}. Użyj nowszego wydania."};
inline constexpr Message<2> kSaveTooLarge{"save-too-large",
                                          "A saved table may take at most {0} MiB, and hold {1} JSON values.",
                                          "Zapis stołu może zajmować najwyżej {0} MiB. Limit wartości JSON: {1}."};
inline constexpr Message<1> kNotACharacter{
    "not-a-character", R"(This is not a character's file, which has "format": "{0}", or the keys "v" and "build".)",
    R"(To nie jest plik postaci, który ma "format": "{0}" albo klucze "v" i "build".)"};
inline constexpr Message<2> kNewerCharacter{
    "newer-character",
    "This character was saved in version {0} of the format. This release reads up to version {1}; a newer one opens "
    "it.",
    "Tę postać zapisano w wersji {0} formatu. To wydanie czyta wersje do {1}; otworzy ją nowsze."};

}  // namespace bombowa::engine::fault
