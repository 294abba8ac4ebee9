#include <algorithm>

#include "format/format.h"
#include "fuzz/targets/play.h"
#include "fuzz/targets/samples.h"
#include "fuzz/targets/target.h"
#include "load/load.h"
#include "text/line_index.h"

namespace bombowa::fuzz {
namespace {

void playUnder(engine::Table& table) {
  for (const std::string& tag : typeableTags(table.state(), 1)) {
    forecast(table, tag);
    require(table.apply(tag).has_value());
  }
  look(table);
}

bool runRuleset(std::string_view input) {
  const ruleset::Loaded loaded = ruleset::loadRuleset(input);
  require(loaded.report.valid() == (loaded.ruleset != nullptr));
  const text::LineIndex lines(input);
  for (const ruleset::Diagnostic& diagnostic : loaded.report.diagnostics) {
    const text::Span span = diagnostic.place.span;
    require(span.begin <= span.end && span.end <= input.size());
    require(lines.positionOf(span.begin).line <= lines.positionOf(span.end).line);
    require(!diagnostic.problem.code().empty());
  }
  if (!loaded.ruleset) return false;

  auto table = engine::Table::open(input, blankCharacters());
  require(table.has_value());
  playUnder(*table);
  if (loaded.report.layers.empty()) return true;

  std::vector<std::string> layers;
  layers.reserve(loaded.report.layers.size());
  for (const ruleset::LayerOffer& layer : loaded.report.layers) layers.push_back(layer.id);
  require(table->setRuleset(input, layers).has_value());
  look(*table);
  return true;
}

std::vector<std::string> rulesetSeeds() {
  std::vector<std::string> seeds;
  for (const SampleGame& game : sampleGames()) seeds.push_back(game.rulesetText);
  return seeds;
}

std::vector<std::string> rulesetWords() { return jsonWords(ruleset::format::schemaText()); }

}  // namespace

Target rulesetTarget() { return {"ruleset", runRuleset, rulesetSeeds, rulesetWords, Syntax::Json}; }

}  // namespace bombowa::fuzz
