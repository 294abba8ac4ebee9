#pragma once

#include "messages/phrase.h"

namespace bombowa::ruleset::words {

inline constexpr Message<1> kLinksLeftOut{"… {0} more …", "… pominięto: {0} …"};
inline constexpr Message<1> kComesFrom{"It comes from {0}.", "Źródło: {0}."};
inline constexpr Message<0> kImporterLetsPass{"Marinara's importer lets this pass.",
                                              "Importer Marinary to przepuszcza."};

}  // namespace bombowa::ruleset::words
