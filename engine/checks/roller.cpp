#include "checks/roller.h"

#include <algorithm>
#include <array>

#include "sheet/who.h"
#include "text/utf8.h"

namespace bombowa::engine {
namespace {

using namespace std::string_view_literals;

constexpr std::array kGroupWords{"party"sv, "everyone"sv};
constexpr std::array kGroupFillers{"whole"sv, "all"sv, "entire"sv, "group"sv, "us"sv};

bool isGroupWord(std::string_view word) { return std::ranges::contains(kGroupWords, word); }

bool belongsToGroupName(std::string_view word) {
  return isGroupWord(word) || std::ranges::contains(kGroupFillers, word);
}

}  // namespace

Roller findRoller(std::span<const Character> characters, const CheckRequest& request) {
  if (request.place) return {.character = *request.place};
  const std::string& who = request.who;
  if (characters.empty()) return {.kind = who.empty() ? Roller::Kind::Nobody : Roller::Kind::Outsider};
  if (who.empty()) return {};

  const std::string key = characterKey(who);
  const auto words = tellingWords(key);
  const bool namesGroup = std::ranges::any_of(words, isGroupWord);
  if (namesGroup && std::ranges::all_of(words, belongsToGroupName)) return {.kind = Roller::Kind::Group};
  if (const auto found = findAddressed(characters, who)) return {.character = *found};

  const bool sharesWord = std::ranges::any_of(characters, [&](const Character& character) {
    return std::ranges::find_first_of(words, tellingWords(character.key)) != words.end();
  });
  return {.kind = namesGroup || sharesWord ? Roller::Kind::Unclear : Roller::Kind::Outsider};
}

}  // namespace bombowa::engine
