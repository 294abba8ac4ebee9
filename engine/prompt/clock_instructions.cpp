#include "prompt/instructions.h"
#include "prompt/items.h"

namespace bombowa::engine {

std::string clockInstructions(const ruleset::Clocks& clocks) {
  const Items sizes = itemsOf(clocks.sizes, [](int size) { return std::to_string(size); });
  Items lines("\n");
  lines.add("PROGRESS CLOCKS (shared by the party or the scene):");
  lines.add({R"(- Start one: [clock: name="Name" size=")", std::to_string(clocks.sizes.front()), R"("]. Sizes: )",
             sizes.text(), ". At most ", std::to_string(clocks.max),
             " are open at once. A name in use is refused, whatever its case."});
  lines.add(
      R"(- Fill it: [clock: name="Name" tick="1"]. A negative tick empties segments. The fill stays between 0 and )"
      "the size. A full clock is done, and stays until you clear it.");
  lines.add(R"(- Remove it: [clock: name="Name" clear]. Commands apply in the order you write them. Only the engine )"
            "writes their results, and a refused one did not happen.");
  return lines.add(clocks.text).text();
}

}  // namespace bombowa::engine
