#include "loose_names/linker.h"

namespace bombowa::ruleset::loose_names {
namespace {

/// Links `written` to the declaration called `name`, which it is compared with or stored in.
void linkToOwner(Linker& linker, const Word& name, json::Value written) {
  for (const json::Value owner : linker.allNamedBy(name)) {
    if (owner.parent().key() == "filters") linker.join(owner, wordsIn(written));
    if (owner["type"].string() == "enum") linker.link(wordsIn(written), wordsIn(owner["values"]));
  }
}

void linkHelpedSkills(Linker& linker, json::Value contextual) {
  const json::Value sheet = linker.root()["sheet"];
  const Words values = wordsIn(linker.namedBy(contextual["skill"])["values"]);
  linker.link(values, wordsIn(sheet[contextual["to"].string() == "saves" ? "saves" : "skills"], "id"));
  if (contextual["abilities"]) linker.link(values, wordsIn(sheet["abilities"], "id"));
}

/// Where a fight reads an ability, a skill or a damage type from an enum column or stat, the enum's values name them.
void linkReadCell(Linker& linker, json::Value name) {
  const std::string_view role = name.parent().key();
  const json::Value root = linker.root();
  const Words values = wordsIn(linker.namedBy(name)["values"]);
  if (role == "ability" || role == "abilities") linker.link(values, wordsIn(root["sheet"]["abilities"], "id"));
  if (role == "skill") linker.link(values, wordsIn(root["sheet"]["skills"], "id"));
  if (role == "type") linker.link(values, wordsIn(root["combat"]["damageTypes"]));
}

void linkMember(Linker& linker, json::Value member) {
  const json::Value object = member.parent();
  const std::string_view key = member.key();
  // A migration matches what older sheets have stored, which a rename does not change.
  if (object.parent().key() != "setColumn") linkToOwner(linker, Word::keyOf(member), member);
  if (key == "column" || key == "field" || key == "filter") {
    for (const std::string_view other : {"equals", "notIn", "value", "to"}) linkToOwner(linker, member, object[other]);
  }
  if (key == "column" || key == "stat") linkReadCell(linker, member);
  if (key == "abilityModFromField") {
    linker.link(wordsIn(linker.namedBy(member)["values"]), wordsIn(linker.root()["sheet"]["abilities"], "id"));
  }
  if (key == "op" && member.string() == "wordsTable") {
    linker.link(keysIn(object["table"]), wordsIn(linker.namedBy(object["from"]["field"])["values"]));
  }
  if (key == "contextual") linkHelpedSkills(linker, member);
}

}  // namespace

void linkValues(Linker& linker) {
  const auto linkWithin = [&](json::Value block) {
    forEachWithin(block, [&](json::Value value) {
      if (value.parent().isObject()) linkMember(linker, value);
    });
  };
  // Catalogs come first, so that a filter's word leads to an entry that has it.
  const json::Value catalogs = linker.root()["catalogs"];
  linkWithin(catalogs);
  for (const json::Value block : linker.root()) {
    if (block != catalogs) linkWithin(block);
  }
  for (const json::Value catalog : catalogs) {
    linker.join(catalog, wordsIn(catalog["entries"], "exclusive"));
    for (const json::Value filter : catalog["filters"]) {
      linker.link(linker.wordsOf(filter), wordsIn(linker.namedBy(filter["startFrom"]["field"])["values"]));
    }
  }
}

}  // namespace bombowa::ruleset::loose_names
