#pragma once

#include "messages/phrase.h"

namespace bombowa::ruleset::problem {

inline constexpr Message<1> kPrefixDropped{
    "bad-id", "The builder finds this id by its prefix, so the new name must begin with {0} too.",
    "Kreator znajduje ten identyfikator po przedrostku, więc nowa nazwa też musi zaczynać się od {0}."};

}  // namespace bombowa::ruleset::problem
