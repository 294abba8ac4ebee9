#include <algorithm>

#include "assist/snippet.h"
#include "commands/completion.h"
#include "editing/commands.h"
#include "json/tokens.h"
#include "round/arena.h"
#include "tags/attributes.h"
#include "tags/finder.h"
#include "text/strings.h"

namespace bombowa::game {
namespace {

using ruleset::assist::Completions;
using ruleset::assist::stopAround;
using ruleset::assist::Suggestion;

/// A suggestion replaces the rest of the word that the cursor is in too.
Completions replacingWord(std::string_view command, std::size_t from, std::size_t cursor) {
  while (cursor < command.size() && engine::isWordCharacter(command[cursor])) ++cursor;
  return {.replaced = json::spanFrom(from, cursor), .typedFrom = static_cast<std::uint32_t>(from)};
}

engine::TableState withClocksOf(engine::TableState state, const std::vector<json::Value>& commands) {
  state.clocks.clear();
  for (const json::Value command : commands) {
    const auto tag = engine::findTag(command.string(), engine::TagKind::Clock);
    if (!tag) continue;
    const engine::Attributes attributes(tag->body);
    if (attributes.find("size")) state.clocks.push_back({.name = std::string(attributes.trimmed("name"))});
  }
  return state;
}

/// The console quotes every value. Inside JSON each quote needs a backslash, so a single word is left unquoted.
Suggestion tagSuggestion(std::string_view offered, bool isQuoted, bool isClosed) {
  const std::string_view name = text::trim(offered);
  if (offered.starts_with('[')) {
    return {.kind = Suggestion::Kind::Structure,
            .label = std::string(name),
            .snippet = text::concat({offered, stopAround(""), isClosed ? "" : "]"})};
  }
  if (offered.ends_with('=')) return {.label = std::string(name), .snippet = text::concat({offered, stopAround("")})};
  std::string_view bare = name;
  if (name.starts_with('"') || name.starts_with('\''))
    bare = name.substr(1, name.size() - (name.ends_with(name[0]) ? 2 : 1));
  const bool needsQuotes = bare != name && (isQuoted || !std::ranges::all_of(bare, engine::isWordCharacter));
  return {.kind = Suggestion::Kind::Name,
          .label = std::string(bare),
          .snippet = std::string(needsQuotes || bare == name ? offered : bare)};
}

Completions completeInTag(const engine::TableState& state, std::string_view command, std::size_t cursor) {
  const std::size_t wordEnd = replacingWord(command, cursor, cursor).replaced.end;
  const std::string line = text::concat({command.substr(0, cursor), command.substr(wordEnd)});
  const auto offered = engine::completeTag(state, line, cursor);
  if (!offered) return replacingWord(command, cursor, cursor);
  Completions found = replacingWord(command, offered->from, cursor);
  const bool isQuoted = offered->from < cursor && (command[offered->from] == '"' || command[offered->from] == '\'');
  found.typedFrom += isQuoted ? 1 : 0;
  for (const std::string& each : offered->suggestions) {
    Suggestion& added = found.suggestions.emplace_back(tagSuggestion(each, isQuoted, command.contains(']')));
    if (!command.substr(0, offered->from).ends_with("op=")) continue;
    const std::string chosen = text::concat({command.substr(0, offered->from), added.label, " "});
    const auto next = engine::completeTag(state, chosen, chosen.size());
    if (next && !next->usage.empty()) added.help = next->usage.back().help;
  }
  return found;
}

Completions completeOnBoard(const engine::Table& table, const std::vector<json::Value>& commands,
                            std::string_view command, std::size_t cursor) {
  Arena arena(table, 0);
  for (const json::Value other : commands) {
    const std::string_view line = text::trim(other.string());
    if (line.starts_with("scoreboard objectives add ") || line.starts_with("team add ")) arena.board().run(line);
  }
  const scoreboard::Completion offered = arena.board().complete(command.substr(0, cursor));
  Completions found = replacingWord(command, offered.from, cursor);
  for (const std::string& word : offered.suggestions) {
    found.suggestions.push_back({.kind = Suggestion::Kind::Word, .label = word, .snippet = word});
  }
  return found;
}

}  // namespace

Completions completeCommand(const engine::Table& table, const std::vector<json::Value>& commands,
                            std::string_view command, std::size_t cursor) {
  const engine::TableState state = withClocksOf(table.state(), commands);
  if (text::trim(command).starts_with('[')) return completeInTag(state, command, cursor);
  Completions found = completeOnBoard(table, commands, command, cursor);
  if (found.replaced.begin == 0)
    found.suggestions.insert_range(found.suggestions.begin(), completeInTag(state, "[", 1).suggestions);
  return found;
}

}  // namespace bombowa::game
