#include <algorithm>
#include <cmath>
#include <limits>

#include "check/messages.h"
#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

Target namedTarget(Target::Kind kind, std::string_view kindName, const Declaration& declared) {
  return {.kind = kind, .id = declared.id, .label = declared.label, .key = text::concat({kindName, "/", declared.id})};
}

/// Sets the target's bounds. If they are not `trusted`, every number is allowed.
Target bounded(Target target, bool trusted, double min, double max, bool whole = true) {
  target.min = trusted ? min : std::numeric_limits<double>::lowest();
  target.max = trusted ? max : std::numeric_limits<double>::max();
  target.whole = trusted && whole;
  return target;
}

const Skill* resolveSkill(const Reading& reading, const Name& name, bool isSave) {
  const Declared<Skill>& table = isSave ? reading.sheet.saves : reading.sheet.skills;
  const std::optional<Index> index = reading.context.resolve(name, table, isSave ? "saves" : "skills");
  return index ? &table[*index] : nullptr;
}

std::optional<Target> bonusTarget(const Reading& reading, const Name& name) {
  const Sheet& sheet = reading.sheet;
  if (reading.context.isAsked(name)) {
    for (const Skill& save : sheet.saves) reading.context.offer(name, save.id, save.label);
  }
  const bool mayBeSave = reading.context.isDamaged(&sheet.saves) && !sheet.skills.find(name.text);
  const Skill* const skill = resolveSkill(reading, name, sheet.saves.find(name.text) || mayBeSave);
  if (skill == nullptr) return std::nullopt;
  return bounded(namedTarget(Target::Kind::Bonus, "bonus", *skill),
                 reading.context.root()["sheet"]["bonusRange"].intact(), sheet.bonusMin, sheet.bonusMax);
}

std::optional<Target> ratedSkillTarget(Reading& reading, const Name& name, const Node& member) {
  const auto kind = member.keyAs<Target::Kind>();
  const Skill* const skill = resolveSkill(reading, name, kind == Target::Kind::Save);
  if (skill == nullptr) return std::nullopt;
  Target target = namedTarget(kind, member.key(), *skill);
  const auto map = reading.tierMaps.find(target.key);
  if (map == reading.tierMaps.end() && !reading.tierMapsInDoubt && reading.isNews("map " + target.key)) {
    reading.context.report(problem::kNoTierMap(quoted(skill->id)), name.spot);
  }
  if (map == reading.tierMaps.end() || map->second.empty()) return std::nullopt;
  target.tiers = map->second;
  target.max = static_cast<double>(target.tiers.size() - 1);
  return target;
}

/// Reads the tiers of a `ratingTiers` entry. `forSaves` is empty if the entry's target is faulty.
std::vector<Index> readMappedTiers(Reading& reading, const Node& names, std::optional<bool> forSaves) {
  const Declared<Tier>& all = reading.tiers();
  std::vector<Index> tiers;
  for (const Node name : names) {
    const std::optional<Index> tier = reading.context.resolve(name, all, "proficiencyTiers");
    if (!tier || reading.context.isDamaged(&all)) return {};
    if (tiers.empty() && *tier != 0) {
      reading.context.report(problem::kRatingZeroTrained(name.json(), all[0].id), name);
      return {};
    }
    if (!tiers.empty() && *tier <= tiers.back()) {
      const Message<2>& problem = *tier == tiers.back() ? problem::kRepeated : problem::kTiersOutOfOrder;
      const std::string found = *tier == tiers.back() ? quoted(name.string()) : all[tiers.back()].id;
      reading.context.report(problem(found, all[*tier].id), name);
      return {};
    }
    if (forSaves && !requireOfferedTier(reading, name, *tier, *forSaves)) return {};
    tiers.push_back(*tier);
  }
  return tiers;
}

}  // namespace

void readTierMaps(Reading& reading) {
  const Node maps = reading.node["ratingTiers"];
  for (const Node map : maps) {
    const bool isSave = map["target"]["save"].written();
    const Node name = map["target"][isSave ? "save" : "skill"];
    const Skill* const skill = resolveSkill(reading, {name, map}, isSave);
    std::vector<Index> tiers =
        readMappedTiers(reading, map["tiers"], skill != nullptr ? std::optional{isSave} : std::nullopt);
    const bool isNew = skill != nullptr &&
                       reading.tierMaps.emplace(text::concat({name.key(), "/", skill->id}), std::move(tiers)).second;
    if (skill != nullptr && !isNew) reading.context.report(problem::kRepeated(name.json()), name.spotIn(map));
    if (!isNew) reading.tierMapsInDoubt = true;
  }
  if (isInDoubt(maps)) reading.tierMapsInDoubt = true;
}

std::optional<Target> fieldTarget(const Reading& reading, const Name& name) {
  const std::optional<Index> index = reading.scope.field(name, {FieldType::Number});
  if (!index) return std::nullopt;
  const Field& field = reading.sheet.fields[*index];
  return bounded(namedTarget(Target::Kind::Field, "field", field), reading.context.trusts(field), field.min, field.max,
                 field.integer);
}

Target abilityTarget(const Reading& reading, Index ability) {
  const Ability& declared = reading.sheet.abilities[ability];
  const Node node = reading.context.root()["sheet"]["abilities"].at(ability);
  const bool trusted = reading.context.trusts(declared) && node["min"].accepted() && node["max"].accepted();
  return bounded(namedTarget(Target::Kind::Ability, "ability", declared), trusted, declared.min, declared.max);
}

std::optional<Target> readTarget(Reading& reading, const Node& node) {
  for (const Node member : node) {
    if (!member) continue;
    const Name name(member, node);
    switch (member.keyAs<Target::Kind>()) {
      case Target::Kind::Ability:
        return reading.scope.ability(name).transform([&](Index index) { return abilityTarget(reading, index); });
      case Target::Kind::Field: return fieldTarget(reading, name);
      case Target::Kind::Bonus: return bonusTarget(reading, name);
      default: return ratedSkillTarget(reading, name, member);
    }
  }
  return std::nullopt;
}

std::optional<Target> readMovedTarget(Reading& reading, const Node& node, const Node& step) {
  std::optional<Target> target = readTarget(reading, node);
  if (!target || target->kind != Target::Kind::Ability) return target;
  if (reading.sheet.abilities[*reading.sheet.abilities.find(target->id)].value.empty()) return target;
  reading.context.report(problem::kSetsComputedAbility(quoted(target->id)), node["ability"].spotIn(step));
  return std::nullopt;
}

bool requireStorable(Context& context, const Node& number, const Target& target, const Node& owner) {
  const double value = number.number(target.min);
  if (value >= target.min && value <= target.max) return true;
  context.report(problem::kOutsideOwnRange(value, target.id, target.min, target.max), number.spotIn(owner));
  return false;
}

bool requireWholeFor(Context& context, const Node& number, const Target& target, const Node& owner) {
  if (!target.whole || number.number() == std::trunc(number.number())) return true;
  context.report(problem::kNotWhole(number.json()), number.spotIn(owner));
  return false;
}

bool requireOrdered(Context& context, const Node& min, const Node& max, const Node& owner) {
  if (!min.maybeNumber() || !max.maybeNumber() || min.number() <= max.number()) return true;
  context.report(problem::kAboveLimit(min.json(), "max", max.json()), min.spotIn(owner));
  return false;
}

std::optional<Index> readTrainedTier(Reading& reading, const Node& name) {
  const std::optional<Index> tier = reading.context.resolve(name, reading.tiers(), "proficiencyTiers");
  if (tier != 0) return tier;
  reading.context.report(problem::kUntrainedTier(name.json()), name);
  return std::nullopt;
}

bool requireOfferedTier(Reading& reading, const Node& name, Index tier, bool forSaves) {
  const std::string_view key = forSaves ? "saveTiers" : "skillTiers";
  const Node written = reading.context.root()["sheet"][key];
  const std::vector<Index>& offered = forSaves ? reading.sheet.saveTiers : reading.sheet.skillTiers;
  const bool limitsTiers = !reading.isParty() && written.accepted() && offered.size() == written.size();
  if (!limitsTiers || std::ranges::contains(offered, tier)) return true;
  if (reading.isNews(text::concat({key, " ", name.string()}))) {
    reading.context.report(problem::kTierNotOffered(name.json(), key), name);
  }
  return false;
}

}  // namespace bombowa::ruleset::builder
