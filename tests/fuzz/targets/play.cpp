#include "fuzz/targets/play.h"

#include <cmath>
#include <tuple>

#include "checks/request.h"
#include "commands/check_command.h"
#include "commands/completion.h"
#include "explain/explain.h"
#include "fuzz/targets/target.h"
#include "odds/forecast.h"
#include "prompt/prompt.h"
#include "saving/save.h"
#include "sheet/rollable_rows.h"

namespace bombowa::fuzz {
namespace {

/// Extends the start of a tag by that many attributes, using completion. A value with no suggestion becomes a number.
std::string typed(const engine::TableState& state, std::string tag, int attributes, Random& random) {
  for (int step = 0; step < 2 * attributes; ++step) {
    const auto completion = engine::completeTag(state, tag, tag.size());
    if (!completion) break;
    const auto count = static_cast<std::uint32_t>(completion->suggestions.size());
    if (count > 0) {
      // Required attributes are offered first.
      const std::uint32_t choice = tag.ends_with('=') || random.below(4) == 0 ? random.below(count) : 0;
      tag = tag.substr(0, completion->from) + completion->suggestions[choice];
    } else if (tag.ends_with('=')) {
      tag += std::to_string(random.between(1, 6));
    }
    if (!tag.ends_with('=')) tag += ' ';
  }
  return tag + ']';
}

void explainNumbers(const engine::TableState& state, const engine::Character& character) {
  using ruleset::RefKind;
  const ruleset::Sheet& rules = character.sheet.rules();
  const engine::Explainer explainer(state, character);
  const auto explainEach = [&](RefKind kind, std::size_t count) {
    for (ruleset::Index at = 0; at < count; ++at) std::ignore = explainer.ofReference({.kind = kind, .index = at});
  };
  explainEach(RefKind::Derived, rules.derived.size());
  explainEach(RefKind::SkillMod, rules.skills.size());
  explainEach(RefKind::LivePool, rules.live.pools.size());
  explainEach(RefKind::LiveTrack, rules.live.tracks.size());
  for (ruleset::Index at = 0; at < character.sheet.rollableRows().all().size(); ++at) {
    std::ignore = explainer.ofRowCheck(at);
  }
}

}  // namespace

engine::TableOptions blankCharacters() { return {.characters = {{.name = "Ada"}, {.name = "Bórin"}}}; }

std::vector<std::string> typeableTags(const engine::TableState& state, int rounds) {
  Random random(0);
  std::vector<std::string> tags;
  for (int round = 0; round < rounds; ++round) {
    tags.push_back(typed(state, "[skill_check: ", 3, random));
    tags.push_back(typed(state, "[clock: ", 2, random));
    for (const int attributes : {2, 3, 3, 4}) tags.push_back(typed(state, "[sheet: ", attributes, random));
  }
  return tags;
}

void look(const engine::Table& table) {
  for (const engine::Character& character : table.state().characters) explainNumbers(table.state(), character);
  if (table.state().party) explainNumbers(table.state(), *table.state().party);
  require(!engine::promptOf(table.state()).parts.empty());
}

void forecast(const engine::Table& table, std::string_view reply) {
  constexpr std::string_view kOpener = "[skill_check:";
  constexpr double kRounding = 1e-9;
  const std::size_t at = reply.find(kOpener);
  if (at == std::string_view::npos) return;
  const std::string_view rest = reply.substr(at + kOpener.size());
  const auto forecast = engine::forecastOf(table.state(), engine::requestOfTag(rest.substr(0, rest.find(']'))));
  if (!forecast) return;
  for (const double chance : forecast->odds.results) require(chance >= 0 && chance <= 1 + kRounding);
  require(std::abs(forecast->odds.ofPassing() + forecast->odds.ofFailing() - 1) < kRounding);
}

void saveAndRestore(const engine::Table& table) {
  const auto saved = engine::saveTable(table);
  require(saved.has_value());
  const auto restored = engine::restoreTable(*saved);
  require(restored.has_value());
  require(engine::saveTable(*restored).value_or("") == *saved);
}

}  // namespace bombowa::fuzz
