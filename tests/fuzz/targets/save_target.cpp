#include <tuple>

#include "fuzz/targets/play.h"
#include "fuzz/targets/samples.h"
#include "fuzz/targets/target.h"
#include "saving/save.h"

namespace bombowa::fuzz {
namespace {

bool runSave(std::string_view input) {
  auto table = engine::restoreTable(wellFormed(input));
  if (!table) {
    require(!table.error().fault.code().empty());
    return false;
  }
  look(*table);
  for (const std::string& tag : typeableTags(table->state(), 1)) std::ignore = table->apply(tag);
  saveAndRestore(*table);
  // Each snapshot is evaluated only when it comes into force.
  for (std::size_t left = table->record().history.messages().size(); left > 0; --left) {
    require(table->selectSwipe(left - 1, 0).has_value());
    require(table->deleteMessage(left - 1).has_value());
  }
  return true;
}

std::vector<std::string> saveSeeds() {
  constexpr std::size_t kReplies = 8;
  std::vector<std::string> seeds;
  for (Sample& sample : samplesIn("tests/fixtures", ".json")) {
    if (sample.path.filename().string().starts_with("save-")) seeds.push_back(std::move(sample.text));
  }
  for (const SampleGame& game : sampleGames()) {
    engine::Table table = game.table;
    for (std::size_t reply = 0; reply < kReplies; ++reply) require(table.apply(game.replies.at(reply)).has_value());
    require(table.regenerate(kReplies - 1, game.replies.back()).has_value());
    seeds.push_back(*engine::saveTable(table));
  }
  return seeds;
}

std::vector<std::string> saveWords() {
  std::vector<std::string> words;
  for (const std::string& seed : saveSeeds()) words.append_range(jsonWords(seed));
  return words;
}

}  // namespace

Target saveTarget() { return {"save", runSave, saveSeeds, saveWords, Syntax::Json}; }

}  // namespace bombowa::fuzz
