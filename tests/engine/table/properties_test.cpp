#include <doctest/doctest.h>

#include <algorithm>

#include "engine/table/console.h"
#include "saving/save.h"

using namespace bombowa;
using engine::Table;
using test::stateText;

namespace {

/// A tag for the sample ruleset, right or wrong. In a pattern, "#" is a small number and "(a|b)" is one of those.
std::string randomTag(Random& random) {
  static const std::vector<std::string_view> kPatterns{
      "[sheet: @ op=(spend|restore|damage|temp) pool=(vigor|vigor|spark|small|big|none) amount=#]",
      "[sheet: @ op=damage track=(harm|harm|strain|dread) kind=(cut|bruise|s) amount=# (box=2||)]",
      "[sheet: @ op=damage track=harm kind=(cut|bruise) amount=(1|2)]",
      "[sheet: @ op=track track=(dread|harm) (to|by)=# (upto=3||)]",
      "[sheet: @ op=condition condition=dazed state=(on|off)]",
      "[sheet: @ op=note field=aim (value=żółw|)]",
      "[sheet: @ op=state state=form value=(wolf|human|bat)]",
      "[sheet: @ op=rest rest=(nap|camp|none) (dice=1|||)]",
      "[sheet: @ op=advance field=(xp|girth|motto) (by|to)=#]",
      "[sheet: sheet=party op=(spend pool=coin amount|restore pool=coin amount|advance field=fame by|temp amount)=#]",
      "[clock: name=(Tide|Moon) (size=4|size=5|tick=3|tick=-1|clear)]",
  };
  const auto oneOf = [&](std::string_view choices) {
    for (auto skipped = random.below(static_cast<std::uint32_t>(std::ranges::count(choices, '|') + 1)); skipped > 0;
         --skipped) {
      choices.remove_prefix(choices.find('|') + 1);
    }
    return choices.substr(0, choices.find('|'));
  };
  const std::string_view pattern = kPatterns[random.below(static_cast<std::uint32_t>(kPatterns.size()))];
  std::string tag;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '#') {
      tag += std::to_string(random.between(-3, 6));
    } else if (pattern[at] == '@') {
      tag += oneOf("|||who=Bórin|who=party|who=Nobody");
    } else if (pattern[at] == '(') {
      const std::size_t end = pattern.find(')', at);
      tag += oneOf(pattern.substr(at + 1, end - at - 1));
      at = end;
    } else {
      tag += pattern[at];
    }
  }
  return tag;
}

std::string randomReply(Random& random) { return randomTag(random) + " And " + randomTag(random) + randomTag(random); }

bool inRange(const engine::Sheet& sheet) {
  const auto poolFits = [](const engine::Pool& pool) {
    return pool.value >= 0 && pool.value <= pool.max && pool.temp >= 0 && (pool.allowsTemp || pool.temp == 0);
  };
  const auto trackFits = [](const engine::Track& track) {
    return track.value >= track.min && track.value <= track.max && track.marks.overflow >= 0;
  };
  // What is stored is checked as well, since reading would clamp it.
  const auto storedFits = [&](const engine::Pool& pool) {
    const engine::StoredPool* stored = engine::lookUp(sheet.live().pools, pool.key);
    return stored == nullptr || *stored == engine::StoredPool{pool.value, pool.temp};
  };
  const double* dread = engine::lookUp(sheet.live().tracks, "dread");
  return std::ranges::all_of(sheet.pools(), poolFits) && std::ranges::all_of(sheet.pools(), storedFits) &&
         std::ranges::all_of(sheet.tracks(), trackFits) && (dread == nullptr || (*dread > 0 && *dread <= 6));
}

/// Makes one random change to history. It touches only the latest message, so that a replay can reproduce it.
void walk(Table& table, Random& random) {
  const auto& messages = table.record().history.messages();
  const std::size_t last = messages.size() - 1;
  const std::uint32_t move = messages.empty() ? 0 : random.below(8);
  const auto anySwipe = [&] { return random.below(static_cast<std::uint32_t>(messages.back().swipes.size())); };
  if (move <= 1) REQUIRE(table.apply(randomReply(random)));
  if (move == 2 || move == 3) REQUIRE(table.regenerate(last, randomReply(random)));
  if (move == 4) REQUIRE(table.continueReply(last, randomReply(random)));
  if (move == 5) REQUIRE(table.selectSwipe(last, anySwipe()));
  if (move == 6 && messages.back().swipes.size() > 1) REQUIRE(table.deleteSwipe(last, anySwipe()));
  if (move == 7) REQUIRE(table.deleteMessage(last));
}

}  // namespace

TEST_CASE("a refusal changes nothing, no value leaves its range, and marks stay sorted") {
  Table table = test::Console().table;
  Random random(1);
  int refusals = 0;
  std::string before = stateText(table);
  for (int step = 0; step < 1500; ++step) {
    const std::string tag = randomTag(random);
    CAPTURE(tag);
    const bool ok = table.apply(tag)->tags.at(0).receipt.ok();
    std::string after = stateText(table);
    if (!ok) REQUIRE(after == before);
    refusals += ok ? 0 : 1;
    before = std::move(after);

    for (const engine::Character& character : table.state().characters) {
      REQUIRE(inRange(character.sheet));
      const auto* harm = engine::lookUp(character.sheet.live().wounds, "harm");
      // "cut" is the more severe, and the later in the alphabet.
      if (harm != nullptr) REQUIRE(std::ranges::is_sorted(harm->marks, std::greater()));
    }
    REQUIRE(inRange(table.state().party->sheet));
    for (const engine::Clock& clock : table.state().clocks) REQUIRE(std::clamp(clock.filled, 0, 4) == clock.filled);
  }
  CHECK(refusals > 300);
  CHECK(refusals < 1200);
}

TEST_CASE("any walk through history ends in the state that a straight replay gives") {
  const Table fresh = test::Console().table;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Table table = fresh;
    for (int step = 0; step < 30; ++step) walk(table, random);

    Table replay = fresh;
    for (const auto& [swipes, active] : table.record().history.messages()) {
      REQUIRE(replay.apply(swipes[active].reply)->text == swipes[active].text);
    }
    REQUIRE(stateText(replay) == stateText(table));
  }
}

TEST_CASE("save then restore is the identity, in what it holds and in how it goes on") {
  const Table fresh = test::Console().table;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Table table = fresh;
    for (int step = 0; step < 20; ++step) {
      walk(table, random);
      if (step == 8) REQUIRE(table.setSheet(1, test::sheetFrom(R"({"fields": {"girth": 1, "xp": 0.1}, "odd": [1]})")));
    }
    REQUIRE(table.apply("[skill_check: skill=Luck dc=10]"));
    const std::string saved = *engine::saveTable(table);
    auto restored = engine::restoreTable(saved);
    REQUIRE(restored);
    REQUIRE(*engine::saveTable(*restored) == saved);

    Random sameMoves = random;
    for (int step = 0; step < 10; ++step) {
      REQUIRE(stateText(*restored) == stateText(table));
      walk(table, random);
      walk(*restored, sameMoves);
    }
    constexpr std::string_view kRolls = "[skill_check: skill=A dc=9][skill_check: skill=B dc=9]";
    REQUIRE(restored->apply(kRolls)->text == table.apply(kRolls)->text);
    REQUIRE(*engine::saveTable(*restored) == *engine::saveTable(table));
  }
}
