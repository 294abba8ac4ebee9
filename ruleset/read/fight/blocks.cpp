#include "read/fight/blocks.h"

#include <memory>

#include "read/fight/parts.h"

namespace bombowa::ruleset::fight {
namespace {

void readEntryBlocks(Terms& terms, CatalogEntry& entry, const Node& node) {
  // A block that stands where it may not has its error already.
  const auto isRead = [&](const Node& block) {
    return block && (block.accepted() || block.size() > 0) && node.accepted();
  };
  if (const Node item = node["item"]; isRead(item) && terms.items) entry.itemEffects = readItemRules(terms, item);
  if (const Node creature = node["creature"]; isRead(creature) && terms.combat) {
    entry.creature = std::make_shared<const Creature>(readCreature(terms, creature));
  }
  if (const Node mechanics = node["mechanics"]; isRead(mechanics)) {
    entry.mechanics = std::make_shared<const Mechanics>(readMechanics(terms, entry, mechanics));
  }
}

}  // namespace

void readBlocks(Scope& scope, Ruleset& rules) {
  const auto fightRules = std::make_shared<Rules>();
  Terms terms(scope, *fightRules);
  const Node root = scope.context.root();
  if (terms.combat) {
    readCombat(terms, rules.combat.emplace(), *fightRules);
    rules.combat->fight = fightRules;
  }
  if (root["battle"]) checkBattle(terms, root["battle"]);
  if (terms.items) checkItemsBlock(terms);
  if (rules.sheet.catalogs.empty()) return;
  forEachDeclared(rules.sheet.catalogs, root["catalogs"], [&](Catalog& catalog, const Node& node) {
    if (!catalog.serves) return;
    forEachDeclared(catalog.entries, node["entries"],
                    [&](CatalogEntry& entry, const Node& element) { readEntryBlocks(terms, entry, element); });
  });
}

}  // namespace bombowa::ruleset::fight
