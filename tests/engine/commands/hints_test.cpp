#include <doctest/doctest.h>

#include "commands/check_record.h"
#include "engine/table/console.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kAccentedRules = R"(
  "resolution": {"kind": "dice-pool", "target": {"default": 7, "min": 7, "max": 7},
                 "difficultyLadder": [{"label": "Średni", "successes": 1}],
                 "spend": [{"pool": "life", "amount": 1, "dice": 1, "perCheck": 1}]},
  "sheet": {
    "abilities": [{"id": "wit", "label": "Mądrość", "min": 0, "max": 9, "default": 1}],
    "skills": [{"id": "sneak", "label": "Skradanie się"}, {"id": "swim", "label": "Плавание"}],
    "fields": [{"id": "mage", "label": "Mage", "type": "boolean"},
               {"id": "xp", "label": "Doświadczenie", "type": "number", "min": 0, "max": 9}],
    "advancement": {"fields": ["xp"]},
    "live": {
      "pools": [{"id": "life", "label": "Siła życia", "max": {"const": 4}}, {"id": "none", "label": "None", "max": {"const": 0}}],
      "tracks": [{"id": "fear", "label": "Lęk", "min": 0, "max": 4},
                 {"id": "taint", "label": "Taint", "min": 0, "max": 4, "hideWhen": {"field": "mage", "equals": false}}],
      "conditions": [{"id": "asleep", "label": "Śpi"}],
      "states": [{"id": "form", "label": "Form", "values": ["man", "snake"], "valueLabels": {"snake": "Wąż"}}]}},
  "rests": [{"id": "night", "label": "Cała noc", "restore": [{"pool": "life", "to": "max"}]}],
  "clocks": {})";

/// The cause of a check that is not rolled, or the first notice on one that is.
std::string checkMessage(Console& console, const std::string& attributes) {
  const auto record = console.table.apply("[skill_check: " + attributes + "]")->tags.at(0).check;
  return (record->cause ? *record->cause : record->card->description.notices.at(0)).english();
}

TEST_CASE("a refusal's hint gives the nearest name, the names there are, or the tag's form") {
  Console console;
  CHECK(console.hint("[sheet: op=spend pool=sprak amount=1]").contains("Did you mean \"spark\"?"));
  CHECK(console.hint("[sheet: op=spned]").contains("Did you mean \"spend\"?"));
  CHECK(console.hint("[sheet: op=damage track=harm kind=poison amount=1]") == "kind= takes one of: cut, bruise.");
  CHECK(console.hint("[sheet: op=spend pool=spark]") == "Write it as [sheet: op=spend pool=<pool> amount=<integer>]");
  CHECK(console.hint("[sheet: op=advance]").starts_with("Write it as [sheet: op=advance field="));
  CHECK(console.hint("[sheet: op=note field=aym value=“Run”]").contains("Did you mean \"aim\"?"));
  CHECK(console.hint("[clock: name=A size=5]") == "size= takes one of: 4, 6, 8.");
  CHECK(console.hint("[clock: name={{A}} size=4]").starts_with("A clock needs a name"));
  CHECK(console.hint("[sheet: op=spend pool=spark amount=9]").empty());
}

TEST_CASE("a number that cannot be read is named") {
  Console console;
  CHECK(console.hint("[sheet: op=spend pool=spark amount=2 points]").starts_with("amount=\"2 points\" is not a whole"));
  CHECK(console.hint("[sheet: op=track track=dread by=−1]").starts_with("by=\"−1\" is not a whole"));
  CHECK(console.hint("[sheet: op=advance field=xp by=1,5]").starts_with("by=\"1,5\" is not a plain"));
  CHECK(console.hint("[clock: name=A tick=one]").starts_with("tick=\"one\" is not a whole"));
}

TEST_CASE("a name that only looks like an id or a label is refused, and the hint says why") {
  Console console(kAccentedRules);
  console.run("[clock: name=Pościg size=4]");
  for (const auto& [tag, meant] : std::initializer_list<std::pair<std::string_view, std::string>>{
           {"[sheet: op=spend pool=Siła z\u0307ycia amount=1]", "Siła życia"},
           {"[sheet: op=rest rest=Cała\u00A0noc]", "Cała noc"},
           {"[sheet: op=spend pool=li\u200Bfe amount=1]", "life"},
           {"[sheet: op=track track=LE\u0328K by=1]", "Lęk"},
           {"[sheet: op=condition condition=S\u0301pi]", "Śpi"},
           {"[sheet: op=state state=form value=Wa\u0328z\u0307]", "Wąż"},
           {"[sheet: op=rest rest=Cała\n noc]", "Cała noc"},
           {"[sheet: op=advance field=Dos\u0301wiadczenie by=1]", "Doświadczenie"},
           {"[clock: name=Pos\u0301cig tick=1]", "Pościg"}}) {
    const std::string hint = console.hint(tag);
    CHECK_MESSAGE(hint.contains("only looks like \"" + meant + "\": one of the two has a separate accent"), hint);
  }
  CHECK(console.hint("[sheet: op=track track=Lek by=1]") == "track= takes one of: fear.");
}

TEST_CASE("a check says why a name that seems right found nothing") {
  Console console(kAccentedRules);
  CHECK(checkMessage(console, "skill='Skradanie sie\u0328' dc=1").contains("only looks like \"Skradanie się\""));
  CHECK(checkMessage(console, "skill=sneak difficulty=S\u0301redni").contains("only looks like \"Średni\""));
  CHECK(checkMessage(console, "skill=sneak dc=1 difficulty=S\u0301redni").contains("only looks like \"Średni\""));
  CHECK(checkMessage(console, "skill=sneak dc=1 with=Ma\u0328drość").contains("only looks like \"Mądrość\""));
  CHECK(
      checkMessage(console, "skill=sneak dc=1 spend='Siła z\u0307ycia:1'").contains("only looks like \"Siła życia\""));
  CHECK(checkMessage(console, "skill=„Skradanie się” dc=1").contains("Typographic quotes"));
  CHECK(checkMessage(console, "skill=Плавание dc=1").contains("only the letters a to z"));
  CHECK(checkMessage(console, "skill='Skradanie sie' dc=1").ends_with("Did you mean \"Skradanie się\"?"));
}

TEST_CASE("a name that is declared but hidden is told from an unknown one") {
  Console console(kAccentedRules);
  CHECK(console.hint("[sheet: op=spend pool=None amount=1]").starts_with("pool=\"None\" is declared, but not"));
  CHECK(console.hint("[sheet: op=track track=taint by=1]").starts_with("track=\"taint\" is declared, but not"));
}

TEST_CASE("a pool or field that is asked of the wrong sheet is pointed to the right one") {
  Console console;
  CHECK(console.hint("[sheet: op=spend pool=coin amount=1]") ==
        R"(pool="coin" is on the party's sheet. Write sheet="party", and no who=.)");
  CHECK(console.hint("[sheet: who=party op=heal pool=Coin amount=1]").contains("is on the party's sheet"));
  CHECK(console.hint("[sheet: op=advance field=fame by=1]").contains("is on the party's sheet"));
  CHECK(console.hint("[sheet: op=note field=fame]") == "field= takes one of: aim.");
  CHECK(console.hint("[sheet: sheet=party op=spend pool=spark amount=1]").contains("is on a character's sheet"));
  CHECK(console.hint("[sheet: sheet=party op=advance field=xp by=1]").contains("is on a character's sheet"));
  CHECK(console.hint("[sheet: sheet=party op=damage pool=coin amount=1]").starts_with("The party's sheet takes only"));

  Console withoutAdvancement(R"("party": {"label": "Crew", "advancement": {"fields": ["fame"]},
    "fields": [{"id": "fame", "label": "Fame", "type": "number", "min": 0, "max": 9}]})");
  CHECK(withoutAdvancement.hint("[sheet: op=advance field=fame by=1]").contains("is on the party's sheet"));
}

}  // namespace
}  // namespace bombowa::test
