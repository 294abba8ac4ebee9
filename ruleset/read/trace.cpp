#include "read/trace.h"

#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

ChainLink linkTo(const Node& name) {
  const bool hasId = name.json().isString();
  return {.name = text::concat({name.key(), hasId ? " " : "", hasId ? quoted(name.string()) : ""}),
          .place = placeOf(name.spot())};
}

}  // namespace

Trace::Trace(const Sheet& sheet, Goal goal) : sheet_(&sheet), goal_(goal), derived_(sheet.derived.size()) {
  for (Index index = 0; index < sheet.derived.size(); ++index) {
    Way way;
    if (goal == Goal::LiveState && sheet.derived[index].fromState) way.steps = 1;
    for (const ValueRef& operand : sheet.derived[index].of) shorten(way, operand);
    derived_[index] = way;
  }
}

int Trace::stepsFrom(const ValueRef& ref) const { return wayFrom(ref).steps; }

void Trace::shorten(Way& way, const ValueRef& next) const {
  const int steps = stepsFrom(next) + 1;
  if (steps < way.steps) way = {.steps = steps, .next = &next};
}

bool Trace::isComputed(Index ability) const {
  return goal_ == Goal::ComputedAbility && !sheet_->abilities[ability].value.empty();
}

Trace::Way Trace::wayFrom(const ValueRef& ref) const {
  const auto arrivedIf = [](bool arrived) { return Way{.steps = arrived ? 0 : kNever}; };
  switch (ref.kind) {
    case RefKind::Derived: return derived_[ref.index];
    case RefKind::SkillMod: return wayFrom(sheet_->skills[ref.index]);
    case RefKind::SaveMod: return wayFrom(sheet_->saves[ref.index]);
    case RefKind::AbilityScore:
    case RefKind::AbilityMod: return arrivedIf(isComputed(ref.index));
    case RefKind::AbilityModFromField: return arrivedIf(goal_ == Goal::ComputedAbility);
    case RefKind::LivePool:
    case RefKind::LiveTrack:
    case RefKind::ItemStat: return arrivedIf(goal_ == Goal::LiveState);
    case RefKind::ListSum: return arrivedIf(goal_ == Goal::ListSum);
    default: return {};
  }
}

Trace::Way Trace::wayFrom(const Skill& skill) const {
  if (skill.ability && isComputed(*skill.ability)) return {.steps = 1};
  Way way;
  if (skill.cap) shorten(way, *skill.cap);
  if (goal_ != Goal::LiveState && sheet_->proficiencyBonus) shorten(way, *sheet_->proficiencyBonus);
  return way;
}

void Trace::addChain(const Context& context, const ValueRef& start, Diagnostic& diagnostic) const {
  constexpr std::size_t kMostLinks = 24;
  std::vector<text::Span> links;
  const ValueRef* last = &start;
  for (const ValueRef* ref = &start; ref != nullptr; ref = wayFrom(*ref).next) {
    links.push_back(ref->where);
    last = ref;
  }
  // A table's live state and a skill's ability are also links in the chain, though they are not written as references.
  const auto declaration = [&](const Declaration& named) { return context.nodeAt(named.where).json().parent(); };
  if (last->kind == RefKind::Derived)
    links.push_back(declaration(sheet_->derived[last->index])["from"]["liveState"].span());
  if (last->kind == RefKind::SkillMod) links.push_back(declaration(sheet_->skills[last->index])["ability"].span());
  if (last->kind == RefKind::SaveMod) links.push_back(declaration(sheet_->saves[last->index])["ability"].span());

  if (links.size() > kMostLinks) {
    diagnostic.linksLeftOut = links.size() - kMostLinks;
    links.erase(links.begin() + kMostLinks / 2, links.end() - kMostLinks / 2);
  }
  for (const text::Span link : links) diagnostic.chain.push_back(linkTo(context.nodeAt(link)));
}

}  // namespace bombowa::ruleset
