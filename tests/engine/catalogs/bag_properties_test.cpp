#include <doctest/doctest.h>

#include <array>
#include <random>

#include "catalogs/bag_change.h"
#include "engine/catalogs/catalog_table.h"
#include "saving/save.h"

namespace bombowa::engine {

TEST_CASE("no run of changes overfills a slot, each can be undone, and the bag comes back from a save") {
  constexpr std::array kItems{"kit/helm", "kit/shield", "kit/nail", "kit/halo", "kit/vow", "kit/none", "arts/ember"};
  std::mt19937 random(7);
  const auto count = [&] { return random() % 2 == 0 ? std::optional{static_cast<int>(random() % 3)} : std::nullopt; };
  Table table = catalogTable();
  int changes = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const Bag before = odaAt(table).live().bag;
    const std::size_t messages = table.record().history.messages().size();
    const auto done = table.changeBag(0, {kItems.at(random() % kItems.size()), count(), count(), count()});
    const Bag after = odaAt(table).live().bag;
    REQUIRE((done || after == before));
    REQUIRE(table.record().history.messages().size() == messages + (after == before ? 0 : 1));
    const std::vector<double> taken = slotsTaken(table.rules(), after);
    REQUIRE((taken[0] <= 1 && taken[1] <= 2));
    if (after == before || ++changes % 4 != 0) continue;
    REQUIRE(table.deleteMessage(messages));
    REQUIRE(odaAt(table).live().bag == before);
  }
  CHECK(changes > 50);
  const auto restored = restoreTable(saveTable(table).value());
  REQUIRE(restored);
  CHECK(odaAt(*restored).live().bag == odaAt(table).live().bag);
}

}  // namespace bombowa::engine
