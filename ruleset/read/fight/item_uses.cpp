#include <array>

#include "format/shape.h"
#include "read/fight/parts.h"

// An item's `use`.
namespace bombowa::ruleset::fight {
namespace {

/// The shared keys that came to items later than to an entry's mechanics.
constexpr std::array kLaterInUses{format::Versioned("concentration:174"), format::Versioned("halfOnMiss:257"),
                                  format::Versioned("amountAdd:271"),     format::Versioned("targetsScale:308"),
                                  format::Versioned("appliesSelf:311"),   format::Versioned("reaction:322")};

void checkUseDifficulty(const Terms& terms, const Node& node) {
  if (const std::optional<Node> asker = whatAsksForSave(node); asker && node["sheetDifficulty"].absent()) {
    terms.require(node["saveDifficulty"], asker->key());
  }
  terms.excludes(node, "saveDifficulty", {"sheetDifficulty"});
  resolveStat(terms, node["saveDifficulty"], {FieldType::Number});
  terms.optionalRef(node["sheetDifficulty"]);
}

void checkGate(const Terms& terms, const Node& gate) {
  const Node check = gate["check"];
  terms.skill(check["skill"]);
  terms.scope.ability(check["ability"]);
  terms.optionalRef(check["value"]);
  resolveStat(terms, gate["difficulty"], {FieldType::Number});
  terms.optionalRef(gate["unless"]["value"]);
}

void checkUtility(const Terms& terms, const Node& node) {
  const bool doesNothing = lacksAll(node, {"teleport", "clears", "calls", "endsSpells", "rollsTable", "endsLayers",
                                           "keepsCaught", "duplicates", "makesItems", "zone"});
  if (doesNothing && node["reaction"]["cancels"].absent()) {
    terms.context.report(problem::kNeedsKey("utility",
                                            "teleport | clears | calls | endsSpells | rollsTable | endsLayers | "
                                            "keepsCaught | duplicates | makesItems | zone | reaction.cancels"),
                         node["kind"]);
  }
}

}  // namespace

void checkUse(Terms& terms, const Node& item, const Node& node) {
  constexpr int kLineWidthMinor = 184;
  Mechanics deed;
  readDeed(terms, deed, node);
  for (const format::Versioned& key : kLaterInUses) terms.since(key.minor, node[key.name], "item");
  if (const Node area = node["area"]) terms.since(kLineWidthMinor, area["width"], "item");
  terms.optionalRef(node["amountAdd"]);
  if (const Node scaling = node["targetsScale"]) {
    terms.optionalRef(scaling["from"]);
    std::ignore = readStepTable(terms.context, scaling["table"]);
  }

  if (terms.combat && node["free"].absent()) terms.require(node["budget"], "combat");
  terms.excludes(node, "consumes", {"charges"});
  terms.needs(node["charges"], !item["charges"].absent(), "item.charges");
  terms.needs(node["rollsTable"], !item["useTable"].absent(), "item.useTable");
  checkUseDifficulty(terms, node);
  terms.needsOneOf(node, "toHit", {"attackRoll"});
  if (terms.combat) checkToHit(terms, node["toHit"]);
  if (const Node restore = node["restore"]) terms.scope.pool(restore["pool"]);
  if (const Node gate = node["gate"]) checkGate(terms, gate);
  if (const Node reaction = node["reaction"]; reaction.json().boolean()) {
    terms.context.report(problem::kWrongForm(reaction.json(), R"(false | {"on": …})"), reaction);
  }
  if (deed.kind == Mechanics::Kind::Utility) checkUtility(terms, node);
}

}  // namespace bombowa::ruleset::fight
