#include "read/catalogs/messages.h"
#include "read/document/document.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

constexpr int kPlainTrackHealthMinor = 383;

DamageKinds readDamageKinds(Context& context, const Wounds& wounds, const Node& node) {
  const auto kind = [&](const Node& name) { return context.resolve(name, wounds.kinds, "kinds").value_or(0); };
  DamageKinds kinds{.fallback = kind(node["default"]), .perPoint = node["marks"].is("per-point")};
  std::unordered_set<std::string> types;
  for (const Node entry : node["byType"]) {
    if (!types.insert(text::comparableName(entry.key())).second) {
      context.report(problem::kRepeated(quoted(entry.key())), entry.keySpot());
    }
    kinds.byType.push_back({.type = std::string(entry.key()), .kind = kind(entry)});
  }
  return kinds;
}

void refuseTemporaryPoints(Context& context, const Node& catalogs) {
  for (const Node catalog : catalogs) {
    for (const Node entry : catalog["entries"]) {
      context.refuseKey(problem::kConflictingKey, entry["mechanics"]["temporary"], "combat.health.track");
    }
  }
}

}  // namespace

void readCombat(const Scope& scope, Combat& combat, const Node& root) {
  Context& context = scope.context;
  const Node node = root["combat"];
  const Node health = node["health"];
  const Node damageKinds = node["damageKinds"];
  if (const Node kind = root["resolution"]["kind"]; kind.is("dice-highest")) {
    context.refuseKey(problem::kNotWithKind, node, kind.string());
  }
  if (health["pool"]) {
    combat.health = scope.fullPool(health["pool"]).value_or(0);
    context.refuseKey(problem::kConflictingKey, damageKinds, "health.pool");
  }

  const auto index = scope.track(health["track"]);
  if (!index) return;
  const Track& track = scope.sheet.live.tracks[*index];
  combat.healthIsTrack = true;
  combat.health = *index;
  if (!track.wounds) {
    context.findings().needs(kPlainTrackHealthMinor, health["track"].json(), ": " + quoted(track.id));
    if (damageKinds) scope.requireWounds(true, *index, damageKinds.keySpot());
    return;
  }
  if (damageKinds.absent())
    context.report(problem::kMustHaveKey("damageKinds", "health.track: " + quoted(track.id)), damageKinds);
  combat.damageKinds = readDamageKinds(context, *track.wounds, damageKinds);
  refuseTemporaryPoints(context, root["catalogs"]);
}

}  // namespace bombowa::ruleset
