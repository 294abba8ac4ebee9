#include "read/document/document.h"

#include "read/builder/builders.h"
#include "read/catalogs/parts.h"
#include "read/document/messages.h"
#include "read/fight/blocks.h"
#include "read/messages.h"
#include "read/resolution/parts.h"
#include "read/sheet/parts.h"

namespace bombowa::ruleset {
namespace {

void readIdentity(Context& context, Ruleset& rules, const Node& root) {
  const Node id = root["id"];
  if (id.is("engine-legacy") || id.is("traditional")) context.report(problem::kReservedId(id.json()), id);
  rules.id = id.string();
  rules.name = root["name"].string();
  rules.version = root["version"].number(1);
}

GameMaster gameMasterOf(const Node& root) {
  const Node node = root["gm"];
  return {.checkGuidance = std::string(node["checkGuidance"].string()),
          .sheetGuidance = std::string(node["sheetGuidance"].string()),
          .worldGuidance = std::string(node["worldGuidance"].string()),
          .reference = std::string(root["gmReference"].string()),
          .playsOpposition = node["opposition"].is("game-master")};
}

void readClocks(Context& context, Clocks& clocks, const Node& node) {
  clocks.sizes = node["sizes"].integers();
  context.reportRepeats(problem::kRepeated, node["sizes"], {}, true);
  clocks.max = node["max"].integer();
  clocks.text = node["text"].string();
}

}  // namespace

void readDocument(Context& context, Ruleset& rules) {
  const Node root = context.root();
  readIdentity(context, rules, root);
  rules.gm = gameMasterOf(root);
  if (const Node diceless = root["gm"]["diceless"])
    context.report(problem::kDraftKey(diceless.key()), diceless.keySpot());
  if (root["clocks"]) readClocks(context, rules.clocks.emplace(), root["clocks"]);
  if (!root["items"].absent()) readItems(context, rules.items.emplace(), root["items"]);
  surveyCatalogs(context.findings(), root["catalogs"]);
  rules.hasRowCatalog = hasRowCatalog(root.json()["catalogs"]);

  Scope scope{.context = context, .rules = rules, .sheet = rules.sheet};
  readCharacterSheet(scope, rules.sheet, root);
  readCatalogs(scope, rules.sheet, root, SheetOwner::Character);
  readResolution(scope, rules, root);
  readRests(scope, rules, root);
  if (root["party"]) readParty(scope, rules.party.emplace(), root);
  fight::readBlocks(scope, rules);
  readBuilders(context, rules);
  readLayers(scope, rules, root);
}

}  // namespace bombowa::ruleset
