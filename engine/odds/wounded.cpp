#include "odds/wounded.h"

namespace bombowa::engine {

TableState withWounds(TableState state, std::size_t character, Index track, std::size_t marks) {
  Character& wounded = state.characters[character];
  Track held = wounded.sheet.tracks()[track];
  held.marks.overflow = 0;
  // No number depends on a mark's kind, so the first will do.
  for (std::size_t box = 0; box < held.marks.boxes.size(); ++box) {
    held.marks.boxes[box] = box < marks ? std::optional<Index>(0) : std::nullopt;
  }
  changeLive(wounded, [&](LiveState& live) { storeTrack(live, state.rules->sheet.live.tracks[track], held); });
  return state;
}

}  // namespace bombowa::engine
