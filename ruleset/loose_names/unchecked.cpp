#include <algorithm>
#include <array>

#include "format/format.h"
#include "loose_names/linker.h"

namespace bombowa::ruleset::loose_names {
namespace {

struct Sort {
  std::string_view declaredAt;
  format::Shape keys;  ///< The keys that hold such a name, a list of them or a map keyed by them.
};

constexpr std::array kSorts{
    Sort{"/sheet/abilities", format::word("abilityScore|abilityMod|ability|abilities")},
    Sort{"/sheet/skills", format::word("skillMod|skill|skills|bonuses")},
    Sort{"/sheet/saves", format::word("saveMod|save|saves|bonuses")},
    Sort{"/sheet/fields", format::word("abilityModFromField|field|fields")},
    Sort{"/sheet/derived", format::word("derived")},
    Sort{"/sheet/lists", format::word("list|lists")},
    Sort{"/sheet/live/pools", format::word("livePool|pool")},
    Sort{"/sheet/live/tracks", format::word("liveTrack|track")},
    Sort{"/sheet/live/conditions", format::word("condition|conditions|conditionImmunities|holding")},
    Sort{"/resolution/proficiencyTiers", format::word("tiers")},
    Sort{"/rests", format::word("rest|rests")},
    Sort{"/catalogs", format::word("catalogs")},
    Sort{"/combat/economy/budgets", format::word("budget")},
    Sort{"/items/stats", format::word("stat|stats")},
    Sort{"/items/slots", format::word("slot|slots")},
    Sort{"/items/tags", format::word("tag|tags")},
    Sort{"/items/categories", format::word("category|categories")},
};

Words idsAt(const Linker& linker, std::string_view pointer) { return wordsIn(nearestTo(linker.root(), pointer), "id"); }

Words columnsOf(const Linker& linker, std::string_view id) {
  const json::Value lists = linker.root()["sheet"]["lists"];
  const auto list = std::ranges::find(lists, id, [](json::Value each) { return each["id"].string(); });
  return list == lists.end() ? Words() : wordsIn((*list)["columns"], "id");
}

/// A column belongs to the list that the nearest object around it names.
void linkColumn(Linker& linker, json::Value name) {
  json::Value outer = name.parent();
  while (outer && !outer["list"]) outer = outer.parent();
  linker.link(wordsIn(name), columnsOf(linker, outer["list"].string()));
}

void linkByKey(Linker& linker, json::Value member, bool keysAreOurs) {
  const std::string_view key = member.key();
  if (key == "column" || (key != "list" && member.parent()["list"])) linkColumn(linker, member);
  if (key == "damageType") linker.link(wordsIn(member), wordsIn(linker.root()["combat"]["damageTypes"]));
  for (const Sort& sort : kSorts) {
    if (!format::hasWord(sort.keys, key)) continue;
    Words words = wordsIn(member);
    for (const json::Value entry : member.isObject() && key.ends_with('s') ? member : json::Value()) {
      words.push_back(keysAreOurs ? Word::keyOf(entry) : Word(entry));
    }
    linker.link(words, idsAt(linker, sort.declaredAt));
  }
}

}  // namespace

void linkUnchecked(Linker& linker, json::Value block) {
  // A borrowed catalog's maps have the other ruleset's ids as keys, and ours as values.
  const bool keysAreOurs = block.key() != "from";
  forEachWithin(block, [&](json::Value value) { linkByKey(linker, value, keysAreOurs); });
}

}  // namespace bombowa::ruleset::loose_names
