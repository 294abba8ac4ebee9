#include "fuzz/targets/samples.h"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "fuzz/targets/play.h"
#include "fuzz/targets/target.h"
#include "json/document.h"

namespace bombowa::fuzz {
namespace {

std::string textOf(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

void addGame(std::vector<SampleGame>& games, Sample ruleset) {
  const auto beside = [&](const char* ending) {
    return textOf(std::filesystem::path(ruleset.path).replace_extension(ending));
  };
  engine::TableOptions options = blankCharacters();
  std::vector<std::string> replies;
  if (const auto ready = json::Document::parse(beside(".table.json"))) {
    engine::JsonReader reader;
    options.characters.clear();
    for (const json::Value character : ready->root()["characters"]) {
      options.characters.push_back({reader.string(character["name"]), readGivenSheet(reader, character["build"])});
    }
    replies = reader.strings(ready->root()["commands"]);
    // Keep only tags. The rest are scoreboard commands, which a reply cannot contain.
    std::erase_if(replies, [](const std::string& command) { return !command.contains('['); });
  }
  auto table = engine::Table::open(ruleset.text, options);
  if (!table) return;
  std::ranges::move(typeableTags(table->state(), 5), std::back_inserter(replies));
  games.push_back({std::move(ruleset.text), beside(".arena.json"), std::move(*table), std::move(replies)});
}

void addWords(std::vector<std::string>& words, json::Value value) {
  constexpr std::size_t kLongestWord = 30;
  if (!value.key().empty()) words.push_back('"' + std::string(value.key()) + "\":");
  if (value.isString() && value.string().size() <= kLongestWord) {
    words.push_back('"' + std::string(value.string()) + '"');
  }
  for (const json::Value child : value) addWords(words, child);
}

}  // namespace

std::vector<Sample> samplesIn(std::string_view folder, std::string_view ending) {
  std::vector<Sample> samples;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(std::filesystem::path(BOMBOWA_ROOT) / folder)) {
    if (entry.path().string().ends_with(ending)) samples.push_back({entry.path(), textOf(entry.path())});
  }
  std::ranges::sort(samples, {}, &Sample::path);
  return samples;
}

const std::vector<SampleGame>& sampleGames() {
  static const std::vector<SampleGame> kGames = [] {
    std::vector<SampleGame> games;
    for (const std::string_view folder : {"ruleset/examples", "tests/fixtures"}) {
      for (Sample& sample : samplesIn(folder, ".json")) addGame(games, std::move(sample));
    }
    return games;
  }();
  return kGames;
}

const SampleGame& sampleGameFor(char choice) {
  return sampleGames()[static_cast<unsigned char>(choice) % sampleGames().size()];
}

std::vector<std::string> jsonWords(std::string_view text) {
  const auto document = json::Document::parse(text);
  require(document.has_value());
  std::vector<std::string> words = edgeNumbers();
  words.insert(words.end(), {"true", "false", "null", "[]", "{}", "\"\"", R"("\u0000")", R"("\ud800")"});
  addWords(words, document->root());
  return words;
}

std::vector<std::string> edgeNumbers() {
  return {"-1",    "0.5",    "-0",     "2147483647", "-2147483648",      "4294967296",
          "1e308", "-1e308", "5e-324", "1e999",      "9007199254740991", "99999999999999999999"};
}

}  // namespace bombowa::fuzz
