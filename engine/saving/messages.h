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

}  // namespace bombowa::engine::fault
