#include <ranges>

#include "commands/completion.h"
#include "fuzz/targets/play.h"
#include "fuzz/targets/samples.h"
#include "fuzz/targets/target.h"

// The first byte chooses a sample game. Form feeds divide the rest into replies.
namespace bombowa::fuzz {
namespace {

constexpr char kNextReply = '\f';

/// A reply's first character says how it enters history, so that the fuzzer can reach swipes.
engine::Result<engine::AppliedReply> send(engine::Table& table, std::string_view reply) {
  const std::size_t messages = table.record().history.messages().size();
  if (messages > 0 && reply.starts_with('~')) return table.regenerate(messages - 1, reply);
  if (messages > 0 && reply.starts_with('+')) return table.continueReply(messages - 1, reply);
  return table.apply(reply);
}

bool runTags(std::string_view input) {
  if (input.empty()) return false;
  engine::Table table = sampleGameFor(input.front()).table;
  const std::string replies = wellFormed(input.substr(1));
  bool holdsTag = false;
  for (const auto part : std::views::split(replies, kNextReply)) {
    const std::string_view reply(part);
    const auto completion = engine::completeTag(table.state(), reply, reply.size());
    require(!completion || completion->from <= reply.size());
    forecast(table, reply);
    const auto applied = send(table, reply);
    if (!applied) continue;
    require(wellFormed(applied->text) == applied->text && wellFormed(applied->narration) == applied->narration);
    for (const engine::AppliedTag& tag : applied->tags) require(applied->text.contains(tag.text));
    holdsTag = holdsTag || !applied->tags.empty();
  }
  // These checks cost far more than a reply, so they run only for an input that ends in a form feed.
  if (replies.ends_with(kNextReply)) {
    look(table);
    saveAndRestore(table);
  }
  return holdsTag;
}

std::vector<std::string> tagSeeds() {
  std::vector<std::string> seeds;
  char choice = 0;
  for (const SampleGame& game : sampleGames()) {
    std::string whole(1, choice);
    for (const std::string& reply : game.replies) {
      seeds.push_back(choice + reply);
      whole += reply + kNextReply;
    }
    seeds.push_back(whole + '~' + game.replies.front() + kNextReply + '+' + game.replies.back() + kNextReply);
    ++choice;
  }
  return seeds;
}

std::vector<std::string> tagWords() {
  std::vector<std::string> words = edgeNumbers();
  for (const std::string& seed : tagSeeds()) {
    for (const auto word : std::views::split(std::string_view(seed).substr(1), ' ')) {
      words.push_back(' ' + std::string(std::string_view(word)));
    }
  }
  // Attributes that the tag parsers accept but completion does not offer.
  for (const char* key : {"mode", "bonus", "threshold", "explode", "double", "reroll", "dark", "upgrade", "upgradeOwn",
                          "setback", "spend", "dice", "resolution", "use", "apply", "result", "now", "reason"}) {
    words.push_back(std::string(" ") + key + '=');
  }
  words.insert(words.end(), {"advantage", "disadvantage", " who=party", "“", "İ", "e\u0301", "\u00A0", "🎲"});
  return words;
}

}  // namespace

Target tagsTarget() { return {"tags", runTags, tagSeeds, tagWords}; }

}  // namespace bombowa::fuzz
