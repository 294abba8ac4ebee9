#include "commands/actions.h"

#include <doctest/doctest.h>
#include <algorithm>

#include "commands/check_record.h"
#include "engine/table/console.h"
#include "random/random.h"
#include "saving/save.h"

namespace bombowa::test {
namespace {

using engine::Actions;
using How = engine::ChangePool::How;
using Kind = engine::Subject::Kind;

Actions on(const Console& console, std::optional<std::size_t> place = 0) { return {console.table.state(), place}; }

std::string written(const engine::Result<engine::Commands>& command) {
  return command ? replyFor(*command) : "no command: " + std::string(command.error().fault.code());
}

constexpr std::string_view kAwkwardRules = R"(
  "resolution": {"difficultyLadder": [{"label": "So-called \"easy\"", "dc": 5}, {"label": "Twin", "dc": 7},
                                      {"label": "twin", "dc": 9}]},
  "sheet": {
    "abilities": [{"id": "grit", "label": "Grit", "min": 0, "max": 9, "default": 1}],
    "skills": [{"id": "say", "label": "Say \"no\""}, {"id": "nerve", "label": "Nerve"}],
    "saves": [{"id": "nerve_save", "label": "Nerve"}],
    "lists": [{"id": "gear", "label": "Gear", "maxItems": 9,
               "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 40},
                           {"id": "n", "label": "N", "type": "number", "min": 0, "max": 9}],
               "pools": {"nameColumn": "name", "maxColumn": "n"},
               "checks": [{"id": "use", "name": "name", "rating": "n"}]}],
    "live": {"conditions": [{"id": "first", "label": "Second"}, {"id": "second", "label": "Other"}],
             "text": [{"id": "aim", "label": "Aim", "maxLength": 60}]}})";

constexpr std::string_view kAwkwardGear = R"({"lists": {"gear": [
  {"name": "The \"Eel\"", "n": 2}, {"name": "Jo's 6\" nail", "n": 3}, {"name": "Wand [old]", "n": 4}]}})";

TEST_CASE("an action is the command that a Game Master would write") {
  const Console console;
  CHECK(written(on(console).changePool(How::Spend, "spark", 2)) == R"([sheet: op="spend" pool="spark" amount="2"])");
  CHECK(written(on(console, 1).moveTrack("dread", -1)) == R"([sheet: who="Bórin" op="track" track="dread" by="-1"])");
  CHECK(written(on(console).setState("form", "wolf")) == R"([sheet: op="state" state="form" value="wolf"])");
  CHECK(written(on(console).rest("nap")) == R"([sheet: op="rest" rest="nap"])");
  CHECK(written(on(console, std::nullopt).changePool(How::Restore, "coin", 1)) ==
        R"([sheet: sheet="party" op="restore" pool="coin" amount="1"])");
  CHECK(written(on(console).rest("feast")) == "no command: not-on-sheet");
}

TEST_CASE("a name with quotes or brackets still reaches its character, and a namesake is told why not") {
  Console console(kSampleRules, {{"Party"}, {R"(Jo "Six" O'Hara [2])"}, {"Ada"}, {"ADA"}, {"Everyone"}});
  console.run(written(on(console, 0).changePool(How::Spend, "spark", 1)));
  console.run(written(on(console, 1).changePool(How::Spend, "spark", 2)));
  CHECK(console.read(R"({"livePool": "spark"})", 0) == 2);
  CHECK(console.read(R"({"livePool": "spark"})", 1) == 1);
  for (const std::size_t place : {2U, 3U, 4U}) {
    CHECK(written(on(console, place).rest("nap")) == "no command: unreachable-character");
  }

  REQUIRE(console.table.renameCharacter(3, " Ada Two "));
  console.run(written(on(console, 3).changePool(How::Spend, "spark", 3)));
  CHECK(console.read(R"({"livePool": "spark"})", 2) == 3);
  CHECK(console.read(R"({"livePool": "spark"})", 3) == 0);
  CHECK(console.table.renameCharacter(3, " ").error().fault.code() == "blank-name");
}

TEST_CASE("a row's pool is reached whichever quotes its name has, but not past a bracket") {
  Console console(kAwkwardRules, {{"Ada", kAwkwardGear}});
  CHECK(console.run(written(on(console).changePool(How::Spend, R"(gear:the "eel")", 1))) == "1/2");
  CHECK(console.run(written(on(console).changePool(How::Spend, R"(gear:jo's 6" nail)", 1))) == "2/3");
  CHECK(written(on(console).changePool(How::Spend, "gear:wand [old]", 1)) == "no command: unreachable-name");
}

TEST_CASE("an id that an earlier label answers to gives way to its own label") {
  Console console(kAwkwardRules);
  CHECK(console.run(written(on(console).setCondition("second", true))) == "Other on");
}

TEST_CASE("a roll reaches the very skill, save or row, at the very step") {
  Console console(kAwkwardRules, {{"Ada", kAwkwardGear}});
  const auto rolled = [&](const engine::Rolled& what, std::size_t step) {
    const auto applied = console.table.apply(written(on(console).roll(what, step, {})));
    REQUIRE(applied->tags.size() == 1);
    return applied->tags.front().check->card->description;
  };
  CHECK(rolled({Kind::Skill, "say"}, 0).label == R"(Say "no")");
  CHECK(rolled({Kind::Skill, "say"}, 0).dc == 5);
  CHECK(rolled({Kind::Skill, "nerve"}, 2).subject == Kind::Skill);
  CHECK(rolled({Kind::Save, "nerve_save"}, 2).subject == Kind::Save);
  CHECK(rolled({Kind::Ability, "grit"}, 2).dc == 9);
  CHECK(rolled({Kind::Row, "use", "gear", 2}, 1).number == 4);
  CHECK(written(on(console).roll({Kind::Row, "use", "gear", 3}, 0, {})) == "no command: not-on-sheet");
}

TEST_CASE("a note is stored exactly as typed, or there is no command at all") {
  constexpr std::array<std::string_view, 12> kPieces{
      "\"", "'", " ", "a", "=", "b=", "]", "[", "[clock:", "ż", "who=x", "\\"};
  Random random(3);
  Console console(kAwkwardRules);
  int stored = 0;
  for (int trial = 0; trial < 150; ++trial) {
    std::string note;
    for (int count = random.between(0, 5); count > 0; --count) note += kPieces.at(random.below(kPieces.size()));

    const auto command = on(console).writeNote("aim", note);
    if (!command) continue;
    CAPTURE(*command);
    CHECK(console.table.apply(*command)->tags.size() == 1);
    CHECK(console.table.state().characters[0].sheet.note(0) == note);
    ++stored;
  }
  CHECK(stored > 70);
}

TEST_CASE("a click marks a packed track up to that box, and heals a marked one") {
  Console console;
  CHECK(console.run(written(on(console).toggleBox("harm", 1, "bruise"))) == "Harm 2/3 Hurt");
  console.run(written(on(console).wound("harm", "cut")));
  console.run(written(on(console).toggleBox("harm", 0, "bruise")));
  CHECK(console.live() == R"({"wounds":{"harm":{"marks":["bruise","bruise"]}}})");
}

TEST_CASE("a click on an indexed track changes that box and no other") {
  Console console(kSampleRules, {{"Ada", R"({"fields": {"girth": 9}})"}});
  Random random(5);
  std::vector<std::optional<engine::Index>> expected(9);
  for (int click = 0; click < 60; ++click) {
    const std::size_t box = random.below(9);
    console.run(written(on(console).toggleBox("strain", box, "s")));
    expected[box] = expected[box] ? std::nullopt : std::optional<engine::Index>(0);
    REQUIRE(console.table.state().characters[0].sheet.tracks()[2].marks.boxes == expected);
  }
}

/// Two tables that should stay alike: one is given commands, and the other their tags.
struct Twins {
  Console typed, tagged;

  void press(const engine::Result<engine::Commands>& commands) {
    REQUIRE(commands.has_value());
    INFO(replyFor(*commands));
    const auto direct = typed.table.apply(*commands);
    const auto parsed = tagged.table.apply(replyFor(*commands));
    CHECK(direct->text == parsed->text);
    CHECK(direct->narration == parsed->narration);
    const auto told = [](const engine::AppliedTag& tag) {
      return tag.digest.english() + tag.refusal.english() + (tag.hint ? messageOf(*tag.hint).english() : "");
    };
    CHECK(std::ranges::equal(direct->tags, parsed->tags, {}, told, told));
  }

  [[nodiscard]] bool alike() const { return *saveTable(typed.table) == *saveTable(tagged.table); }
};

TEST_CASE("a button's command and its tag give the same receipts and the same table") {
  Twins twins;
  Random random(12);
  for (int round = 0; round < 30; ++round) {
    const std::size_t place = random.below(2);
    const auto how = static_cast<How>(random.below(4));
    twins.press(on(twins.typed, place).changePool(how, "spark", random.between(0, 3)));
    twins.press(on(twins.typed, std::nullopt).changePool(how, "coin", random.between(0, 3)));
    twins.press(on(twins.typed, place).moveTrack("dread", random.between(-2, 2)));
    twins.press(on(twins.typed, place).toggleBox("harm", random.below(3), "cut"));
    twins.press(on(twins.typed, place).toggleBox("strain", random.below(3), "s"));
    twins.press(on(twins.typed, place).setCondition("dazed", random.below(2) == 0));
    twins.press(on(twins.typed, place).setState("form", "wolf"));
    twins.press(on(twins.typed, place).writeNote("aim", round % 2 == 0 ? " the 'far' gate " : ""));
    twins.press(engine::clockCommand("Alarm", round % 3 == 0 ? "size" : "tick", random.between(3, 4)));
    if (round % 5 == 0) twins.press(on(twins.typed, place).rest("nap"));
  }
  CHECK(twins.alike());
}

TEST_CASE("a roll by index and its tag throw the same dice") {
  Twins twins{Console(kAwkwardRules, {{"Ada", kAwkwardGear}}), Console(kAwkwardRules, {{"Ada", kAwkwardGear}})};
  for (std::size_t step = 0; step < 3; ++step) {
    twins.press(on(twins.typed).roll({.kind = Kind::Ability, .id = "grit"}, step, {}));
    twins.press(on(twins.typed).roll({.id = "say"}, step, {{"with", "grit"}}));
    twins.press(on(twins.typed).roll({.kind = Kind::Save, .id = "nerve_save"}, step, {}));
    twins.press(on(twins.typed).roll({.kind = Kind::Row, .id = "use", .list = "gear", .row = 1}, step, {}));
  }
  CHECK(twins.alike());
}

TEST_CASE("a clock's command names it, or says what a name may not hold") {
  CHECK(written(engine::clockCommand(" Jo's debt ", "size", 4)) == R"([clock: name="Jo's debt" size="4"])");
  CHECK(written(engine::clockCommand("Alarm", "clear", std::nullopt)) == R"([clock: name="Alarm" clear])");
  CHECK(written(engine::clockCommand("The \"end\"", "tick", 1)) == "no command: bad-clock-name");
}

}  // namespace
}  // namespace bombowa::test
