#include <doctest/doctest.h>

#include "engine/table/console.h"
#include "table/messages.h"

using namespace bombowa;
namespace fault = engine::fault;
using test::Console;
using test::stateText;

namespace {

constexpr std::string_view kBusyReply =
    "[sheet: op=spend pool=spark amount=1][sheet: op=advance field=xp by=5][clock: name=Tide size=4]"
    "[sheet: sheet=party op=advance field=fame by=1][sheet: sheet=party op=restore pool=coin amount=2]";

double spark(const Console& console) { return console.read(R"({"livePool": "spark"})"); }
double xp(const Console& console) { return console.read(R"({"field": "xp"})"); }

}  // namespace

TEST_CASE("regenerating pays nothing twice, and each swipe keeps all of its state") {
  Console console;
  const std::string start = stateText(console.table);
  console.run(kBusyReply);
  const std::string busy = stateText(console.table);
  REQUIRE(console.table.regenerate(0, kBusyReply));
  CHECK(stateText(console.table) == busy);
  REQUIRE(console.table.regenerate(0, "All is quiet."));
  CHECK(stateText(console.table) == start);
  REQUIRE(console.table.selectSwipe(0, 1));
  CHECK(stateText(console.table) == busy);
  REQUIRE(console.table.deleteSwipe(0, 0));
  CHECK(stateText(console.table) == busy);
  REQUIRE(console.table.deleteSwipe(0, 0));
  CHECK(stateText(console.table) == start);
  CHECK(console.table.deleteSwipe(0, 0).error().fault == fault::kOnlySwipe);
}

TEST_CASE("continuing settles only the new text, as part of the same message") {
  Console console;
  console.sheet("op=spend pool=spark amount=1");
  REQUIRE(console.table.continueReply(0, " And again. [sheet: op=spend pool=spark amount=1]"));
  CHECK(spark(console) == 1);
  CHECK(console.table.record().history.messages()[0].swipes[0].text.contains("now=\"2/3\"] And again. ["));
  REQUIRE(console.table.deleteMessage(0));
  CHECK(spark(console) == 3);
  CHECK(console.table.continueReply(0, "").error().fault == fault::kNoReplies);
}

TEST_CASE("changing an older message leaves the later snapshot in force") {
  Console console;
  console.run(kBusyReply);
  console.sheet("op=spend pool=spark amount=1");
  const std::string latest = stateText(console.table);
  CHECK(console.table.continueReply(0, "[sheet: op=spend pool=spark amount=2]")->tags[0].receipt["now"] == "0/3");
  CHECK(console.table.regenerate(0, "[sheet: op=spend pool=spark amount=1]")->tags[0].receipt["now"] == "2/3");
  REQUIRE(console.table.selectSwipe(0, 0));
  REQUIRE(console.table.deleteMessage(0));
  CHECK(stateText(console.table) == latest);
  REQUIRE(console.table.deleteMessage(0));
  CHECK(stateText(console.table) == stateText(Console().table));
}

TEST_CASE("going back undoes advancement and keeps a player's edits, whenever they were made") {
  Console console;
  console.sheet("op=advance field=xp by=5");
  console.setBuild(R"({"fields": {"xp": 5, "girth": 6}})");
  console.run("[sheet: op=advance field=xp by=5][sheet: op=advance field=motto to=Onward]");
  console.setBuild(R"({"fields": {"xp": 10, "girth": 6, "motto": "Mine"}})");
  REQUIRE(console.table.deleteMessage(1));
  CHECK(console.build().contains(R"("fields":{"girth":6,"motto":"Mine","xp":5})"));
  REQUIRE(console.table.deleteMessage(0));
  CHECK(console.build().contains(R"("fields":{"girth":6,"motto":"Mine","xp":0})"));
}

TEST_CASE("an edited value stands in every swipe") {
  Console console;
  console.sheet("op=advance field=xp by=5");
  REQUIRE(console.table.regenerate(0, "[sheet: op=advance field=xp by=7]"));
  console.setBuild(R"({"fields": {"xp": 50}})");
  REQUIRE(console.table.selectSwipe(0, 0));
  CHECK(xp(console) == 50);
}

TEST_CASE("a character who leaves takes their state along, and one who joins is untouched by the past") {
  Console console;
  console.sheet("who=party op=spend pool=spark amount=1");
  console.sheet("who=Bórin op=spend pool=spark amount=1");
  REQUIRE(console.table.removeCharacter(0));
  CHECK(spark(console) == 1);
  REQUIRE(console.table.addCharacter({"Ada Vey"}));
  REQUIRE(console.table.deleteMessage(1));
  CHECK(spark(console) == 2);
  CHECK(console.live(1) == "{}");
}

TEST_CASE("a copy of a table is a game of its own, and an unrecorded tag adds no message") {
  const Console console;
  engine::Table copy = console.table;
  CHECK(copy.applyUnrecorded("[sheet: op=damage amount=4]", 1).tags[0].digest.english() ==
        "Bórin damage vigor -> 6/10");
  CHECK(copy.record().history.messages().empty());
  REQUIRE(copy.apply("[sheet: who=Bórin op=damage amount=1]"));
  REQUIRE(copy.deleteMessage(0));
  CHECK(copy.state().characters[1].sheet.pools()[0].value == 6);
  CHECK(console.live(1) == "{}");
}

TEST_CASE("snapshots share what a reply left alone") {
  Console console;
  console.run(kBusyReply);
  console.sheet("who=Bórin op=spend pool=spark amount=1");
  const engine::History& history = console.table.record().history;
  CHECK(history.before(1).clocks == history.before(2).clocks);
  CHECK(history.before(1).progressOf("ada vey").live == history.before(2).progressOf("ada vey").live);
  CHECK(history.before(1).progressOf("$party").advances == history.before(2).progressOf("$party").advances);
}

TEST_CASE("a table goes on under an edited ruleset, and what that drops comes back with it") {
  Console console;
  console.run(std::string(kBusyReply) + "[sheet: op=damage track=harm kind=cut amount=2]");
  const std::string before = stateText(console.table);
  console.setRules(R"("sheet": {"live": {"tracks": [{"id": "harm", "label": "Harm", "min": 0, "max": 5}]}})");
  CHECK(console.sheet("op=spend pool=spark amount=1") == "refused: unknown-pool");
  CHECK(console.read(R"({"liveTrack": "harm"})") == 0);
  CHECK(console.table.setRuleset("{", {}).error().fault == fault::kInvalidRuleset);
  console.setRules(test::kSampleRules);
  CHECK(stateText(console.table) == before);
}

TEST_CASE("a blank sheet follows the ruleset's defaults") {
  const auto withDefault = [](const char* number) {
    return std::string(
               R"("sheet": {"fields": [{"id": "xp", "label": "Xp", "type": "number", "min": 0, "max": 9, "default": )") +
           number + "}]}";
  };
  Console console(withDefault("3"));
  console.setRules(withDefault("8"));
  CHECK(xp(console) == 8);
}

TEST_CASE("past a limit a table refuses, and changes nothing") {
  Console console;
  CHECK(console.table.apply(std::string(engine::kLongestReply + 1, 'x')).error().fault == fault::kReplyTooLong);
  CHECK(console.table.addCharacter({" \t"}).error().fault == fault::kBlankName);
  CHECK(console.table.addCharacter({std::string(101, 'x')}).error().fault == fault::kNameTooLong);
  while (console.table.addCharacter({"Twin"})) {
  }
  CHECK(console.table.state().characters.size() == engine::kMaxCharacters);

  engine::TableRecord record = Console().table.record();
  REQUIRE(record.history.addSwipe(0, {.text = std::string(engine::kMaxHistoryBytes - 10, 'x')}));
  console.table = *engine::Table::fromRecord(std::move(record));
  CHECK(console.table.apply("[sheet: op=spend pool=spark amount=1]").error().fault == fault::kHistoryFull);
  CHECK(spark(console) == 3);
  console.table.clearHistory();
  CHECK(console.sheet("op=spend pool=spark amount=1") == "2/3");
}
