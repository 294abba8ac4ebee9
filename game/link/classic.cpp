#include "link/classic.h"

namespace bombowa::game {

std::string_view classicRuleset() {
  return
#include "embedded/classic.json.inc"
      ;
}

}  // namespace bombowa::game
