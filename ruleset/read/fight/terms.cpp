#include "read/fight/terms.h"

#include <algorithm>

#include "text/strings.h"

namespace bombowa::ruleset::fight {

bool lacksAll(const Node& owner, Keys keys) {
  return std::ranges::all_of(keys, [&](std::string_view key) { return lacks(owner[key]); });
}

bool isAmong(std::string_view text, Keys words) { return std::ranges::contains(words, text); }

Terms::Terms(Scope& within, const Rules& rules)
    : scope(within),
      context(within.context),
      sheet(within.sheet),
      fight(rules),
      combat(context.root()["combat"]),
      resolution(context.root()["resolution"]),
      items(context.root()["items"]) {
  declareDamageTypes();
  declareConditionWords();
  declareUnreadNames();
}

void Terms::declareDamageTypes() {
  for (const Node type : combat["damageTypes"]) {
    if (!type) continue;
    if (damageTypes_.add({text::comparableName(type.string()), std::string(type.string()), type.span()})) {
      context.noteUse(type, type.span());
    } else {
      context.report(problem::kRepeated(type.json()), type);
    }
  }
}

void Terms::declareConditionWords() {
  const auto& conditions = sheet.live.conditions;
  for (const Declaration& each : conditions) conditionsAndKinds.add(each);
  bool complete = !context.isDamaged(&conditions) && !isInDoubt(combat["conditions"]);
  for (const Node rule : combat["conditions"]) {
    complete = complete && rule["kinds"].intact();
    for (const Node word : rule["kinds"]) {
      if (!word || conditionsAndKinds.find(word.string())) continue;
      conditionsAndKinds.add({.id = std::string(word.string()), .where = word.span()});
    }
  }
  if (!complete) context.leaveOpen(&conditionsAndKinds);

  immunities = conditionsAndKinds;
  for (const Node level : combat["levels"]) {
    const auto track = level["track"] ? sheet.live.tracks.find(level["track"].string()) : std::nullopt;
    if (track) immunities.add(sheet.live.tracks[*track]);
    complete = complete && (track || level["track"].absent());
  }
  if (!complete || isInDoubt(combat["levels"])) context.leaveOpen(&immunities);
}

const DicePool* Terms::dicePool() const {
  return resolution.intact() ? std::get_if<DicePool>(&scope.rules.resolution.dice) : nullptr;
}

std::optional<Index> Terms::condition(const Name& name) const {
  return context.resolve(name, sheet.live.conditions, "conditions");
}

std::optional<Index> Terms::save(const Name& name) const { return context.resolve(name, sheet.saves, "saves"); }

std::optional<Index> Terms::skill(const Name& name) const { return context.resolve(name, sheet.skills, "skills"); }

std::optional<Index> Terms::tag(const Name& name) const {
  return context.resolve(name, scope.rules.items ? scope.rules.items->tags : noNames_, "items.tags");
}

std::optional<Index> Terms::plainTrack(const Node& name) const {
  const std::optional<Index> index = scope.track(name);
  return index && scope.requireWounds(false, *index, name.spot()) ? index : std::nullopt;
}

std::optional<Index> Terms::budget(const Name& name) const {
  return combat ? context.resolve(name, fight.budgets, "budgets") : std::nullopt;
}

std::optional<Index> Terms::woundKind(const Name& name) const {
  const Node health = combat["health"];
  if (!health || !health.intact()) return std::nullopt;
  const auto track = health["track"] ? sheet.live.tracks.find(health["track"].string()) : std::nullopt;
  if (health["track"] && (!track || !context.trusts(sheet.live.tracks[*track]))) return std::nullopt;
  if (!track || !sheet.live.tracks[*track].wounds) return context.resolve(name, noNames_, "kinds");
  return context.resolve(name, sheet.live.tracks[*track].wounds->kinds, "kinds");
}

std::vector<Index> Terms::saves(const Node& names) const { return context.resolveEach(names, sheet.saves, "saves"); }

std::vector<Index> Terms::skills(const Node& names) const { return context.resolveEach(names, sheet.skills, "skills"); }

std::vector<Index> Terms::tags(const Node& names) const {
  return context.resolveEach(names, scope.rules.items ? scope.rules.items->tags : noNames_, "items.tags");
}

bool Terms::knowsDamageType(std::string_view type) const {
  if (damageTypes_.find(type)) return true;
  const Node list = combat["damageTypes"];
  return !list || !list.intact() || damageTypes_.find(text::comparableName(type));
}

std::string Terms::damageType(const Name& name) {
  if (!name.sound) return {};
  if (context.logsNames()) {
    for (const Declaration& type : damageTypes_) context.offer(name, type.label);
    const std::string id = text::comparableName(name.text);
    // Without a list of types, the first place that writes one stands for its declaration.
    if (!combat["damageTypes"] && !name.spot.onKey && !damageTypes_.find(id)) {
      damageTypes_.add({id, std::string(name.text), name.spot.value.span()});
    }
    if (const auto index = damageTypes_.find(id)) context.noteUse(name, damageTypes_[*index].where);
  }
  if (!knowsDamageType(name.text)) {
    std::vector<std::string_view> types;
    for (const Declaration& type : damageTypes_) types.push_back(type.label);
    const Phrase unknown = types.empty() ? problem::kNothingDeclared(quoted(name.text), "damageTypes")
                                         : problem::kUnknownName(quoted(name.text), "damageTypes", listed(types));
    if (Diagnostic* const diagnostic = context.report(unknown, name.spot)) {
      diagnostic->nearest = context.findings().suggest(name.text, types);
    }
  }
  return std::string(name.text);
}

void Terms::needsOneOf(const Node& owner, std::string_view key, Keys partners) const {
  if (!owner) return;
  const Node member = owner[key];
  if (has(member) && lacksAll(owner, partners))
    context.refuseKey(problem::kNeedsKey, member, text::join(partners, " | "));
}

void Terms::needs(const Node& member, bool allowed, std::string_view missing) const {
  if (!allowed && has(member)) context.refuseKey(problem::kNeedsKey, member, missing);
}

void Terms::needsInCombat(const Node& member, std::string_view key) const {
  if (has(member)) needs(member, !combat[key].absent(), text::concat({"combat.", key}));
}

void Terms::excludes(const Node& owner, std::string_view key, Keys others) const {
  if (!owner || !has(owner[key])) return;
  for (const std::string_view other : others) refuse(owner[other], true, key);
}

void Terms::refuse(const Node& member, bool conflicts, std::string_view other) const {
  if (conflicts && has(member)) context.refuseKey(problem::kConflictingKey, member, other);
}

void Terms::require(const Node& member, std::string_view cause) const {
  if (member.absent()) context.report(problem::kMustHaveKey(member.key(), cause), member);
}

void Terms::requireNonZero(const Node& number) const {
  if (number.number(1) == 0) context.report(problem::kZeroDoesNothing(number.key()), number);
}

void Terms::requireDistinct(const Node& list, std::string_view key) const {
  context.reportRepeats(problem::kRepeated, list, key);
}

void Terms::since(int minor, const Node& value, std::string_view detail) const {
  if (has(value)) context.findings().needs(minor, value.json(), detail.empty() ? "" : text::concat({": ", detail}));
}

}  // namespace bombowa::ruleset::fight
