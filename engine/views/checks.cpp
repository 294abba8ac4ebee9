#include "views/checks.h"

#include "sheet/display.h"

namespace bombowa::view {
namespace {

CheckNotice noticeOf(const engine::CheckNotice& notice) { return {causeOf(notice), notice.arguments()}; }

CheckSetup setupOf(const engine::CheckDescription& check) {
  return {.kind = check.kind,
          .who = check.who,
          .subject = check.subject,
          .label = check.label,
          .parts = check.parts,
          .influences = check.influences,
          .number = engine::tidied(check.number),
          .dc = check.dc,
          .threshold = check.threshold,
          .step = check.step,
          .override = check.override,
          .boughtSuccesses = check.boughtSuccesses,
          .notices = each(check.notices, noticeOf)};
}

Band bandOf(const ruleset::Band& band) { return {namesOf(band), band.text, band.success}; }

RollerForecast::Chances chancesOf(const engine::Odds& odds) {
  const auto& [best, success, failure, worst] = odds.results;
  return {best, success, failure, worst};
}

RollerForecast rollerOf(const engine::CheckPlan& plan, const engine::Odds& odds,
                        const std::optional<engine::Odds>& ifPushed) {
  const auto signOf = [&](const engine::NamedSign& sign) {
    const auto at = static_cast<std::size_t>(sign.kind);
    return RollerForecast::SignChance{
        {sign.kind, sign.label}, odds.passingWith.at(at) + odds.failingWith.at(at), odds.passingWith.at(at)};
  };
  const auto chanceOf = [&](ruleset::Index band) {
    return RollerForecast::BandChance{bandOf(plan.outcomes->bands[band]), odds.ofBand(band)};
  };
  return {.setup = setupOf(plan.description),
          .odds = chancesOf(odds),
          .bands = eachIndex(plan.outcomes != nullptr ? plan.outcomes->bands.size() : 0, chanceOf),
          .marked = {odds.markedSuccess, odds.markedFailure},
          .signs = each(plan.description.signs, signOf),
          .ifPushed = ifPushed.transform(chancesOf)};
}

SubjectKind subjectKindOf(engine::Subject::Kind kind) {
  using enum engine::Subject::Kind;
  if (kind == Ability) return SubjectKind::Ability;
  if (kind == Row) return SubjectKind::Row;
  return kind == Save ? SubjectKind::Save : SubjectKind::Skill;
}

}  // namespace

RollCard rollCardOf(const engine::RollCard& card) {
  const engine::Verdict& verdict = card.roll.verdict;
  std::vector<Sign> signs;
  for (const auto& [kind, label] : card.description.signs) {
    if (verdict.shows(kind)) signs.push_back({kind, label});
  }
  return {.setup = setupOf(card.description),
          .dice = card.roll.dice,
          .total = engine::tidied(card.roll.total),
          .result = verdict.result,
          .band = card.band.transform(bandOf),
          .marked = {verdict.markedSuccess, verdict.markedFailure},
          .signs = std::move(signs),
          .shift = verdict.shifted,
          .groups = card.roll.groups,
          .pushed = card.roll.pushed};
}

Forecast forecastOf(const std::expected<engine::Forecast, engine::CheckNotice>& forecast) {
  if (!forecast) return {.cause = noticeOf(forecast.error())};
  const auto chanceOf = [&](ruleset::Index at) {
    return std::pair(std::string(engine::kCheckResultNames.at(at)), forecast->odds.results.at(at));
  };
  const auto roller = [&](ruleset::Index at) {
    return rollerOf(forecast->planned.plans[at], forecast->oddsByPlan[at], forecast->ifPushed);
  };
  return {.odds = eachIndex(engine::kCheckResultNames.size(), chanceOf),
          .rollers = eachIndex(forecast->oddsByPlan.size(), roller)};
}

CheckMenu checkMenuOf(const ruleset::Ruleset& rules, const engine::Sheet* sheet) {
  const engine::CheckMenu menu = engine::menuOf(rules, sheet);
  const auto subjectOf = [](const engine::CheckMenu::Rollable& subject) {
    return CheckMenu::Subject{subjectKindOf(subject.kind), subject.label, {subject.skill}};
  };
  const auto stepOf = [](const engine::CheckMenu::Step& step) {
    return CheckMenu::Step{step.label, step.difficulty, step.attributes};
  };
  return {.kind = engine::kindOf(rules.resolution),
          .subjects = each(menu.subjects, subjectOf),
          .ladder = each(menu.ladder, stepOf)};
}

}  // namespace bombowa::view
