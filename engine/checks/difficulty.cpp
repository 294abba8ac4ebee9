#include "checks/difficulty.h"

#include <algorithm>

#include "checks/messages.h"
#include "model/check_name.h"
#include "model/ladder.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// The difficulties that `dice-sum` and `dice-highest` accept. The range widens to include the ladder's steps.
constexpr ruleset::Range kUsualDifficulties{.min = 1, .max = 40};
constexpr ruleset::Range kTargetShifts{.min = -100, .max = 100};

/// The range of difficulties that the ruleset's dice accept.
ruleset::Range difficultyRange(const ruleset::Resolution& resolution) {
  const ruleset::Dice& dice = resolution.dice;
  if (std::holds_alternative<ruleset::RollAgainst>(dice)) return kTargetShifts;
  if (std::holds_alternative<ruleset::DicePool>(dice) || std::holds_alternative<ruleset::SymbolPool>(dice)) {
    return ruleset::ladderLimitsOf(dice).difficulty;
  }
  ruleset::Range range = kUsualDifficulties;
  for (const ruleset::LadderStep& step : resolution.ladder) {
    range = {.min = std::min(range.min, step.difficulty), .max = std::max(range.max, step.difficulty)};
  }
  return range;
}

CheckNotice noDifficultyNotice(const ruleset::Resolution& resolution, const std::string& written) {
  const std::vector<std::string> labels = stepLabels(resolution);
  if (written.empty()) return notice::kNoDifficulty(text::join(labels, ", "));
  return notice::kUnknownDifficulty(written, text::join(labels, ", ")).followedBy(whyUnmatched(written, labels));
}

}  // namespace

std::vector<std::string> stepLabels(const ruleset::Resolution& resolution) {
  std::vector<std::string> labels;
  labels.reserve(resolution.ladder.size());
  for (const ruleset::LadderStep& step : resolution.ladder) labels.push_back(step.label);
  return labels;
}

const ruleset::LadderStep* namedStep(const ruleset::Resolution& resolution, std::string_view label) {
  const std::string name = ruleset::checkName(label);
  const auto isNamed = [&](const ruleset::LadderStep& step) { return ruleset::checkName(step.label) == name; };
  if (name.empty() || std::ranges::count_if(resolution.ladder, isNamed) != 1) return nullptr;
  return &*std::ranges::find_if(resolution.ladder, isNamed);
}

std::optional<double> askedDifficulty(const ruleset::Resolution& resolution, const CheckRequest& request) {
  if (request.dc) return request.dc;
  const ruleset::LadderStep* step = namedStep(resolution, request.difficulty);
  return step == nullptr ? std::nullopt : std::optional<double>{step->difficulty};
}

std::expected<int, CheckNotice> usableDifficulty(const ruleset::Resolution& resolution, const CheckRequest& request) {
  const auto asked = askedDifficulty(resolution, request);
  if (!asked) return std::unexpected(noDifficultyNotice(resolution, request.difficulty));
  const auto [least, most] = difficultyRange(resolution);
  if (*asked < least || *asked > most) {
    return std::unexpected(notice::kOutOfRange(text::numberText(*asked), std::to_string(least), std::to_string(most)));
  }
  return static_cast<int>(*asked);
}

}  // namespace bombowa::engine
