#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "json/search.h"
#include "read/name_log.h"

namespace bombowa::ruleset::loose_names {

/// A string as it is written, as a value or as a key.
struct Word {
  std::string_view text;
  text::Span token;

  Word(json::Value value) : text(value.string()), token(value.span()) {}
  [[nodiscard]] static Word keyOf(json::Value member);
};
using Words = std::vector<Word>;

/// The value if it is a string, or the strings of a list. With `key`, that member of each element.
[[nodiscard]] Words wordsIn(json::Value value, std::string_view key = {});

/// Of an object.
[[nodiscard]] Words keysIn(json::Value value);

/// Writes links into a log, and tells what the readers have resolved.
class Linker {
 public:
  Linker(json::Value root, NameLog& names);

  [[nodiscard]] json::Value root() const { return root_; }

  /// The objects whose id the word was resolved to. A stamp's key is a column of each list that its catalog feeds.
  [[nodiscard]] std::vector<json::Value> allNamedBy(const Word& word) const;
  /// Absent when there is none.
  [[nodiscard]] json::Value namedBy(const Word& word) const;

  /// Links each word to the first target that is `prefix` and that word. The hole gets the targets as offers.
  void link(const Words& words, const Words& targets, std::string_view prefix = {});

  /// Words that nothing declares are one name when they have the same owner and text.
  void join(json::Value owner, const Words& words);
  /// The first of each text.
  [[nodiscard]] Words wordsOf(json::Value owner) const;
  /// Once all are joined.
  void offerJoinedWords();

 private:
  void note(const Word& word, const Word& target);

  json::Value root_;
  NameLog& names_;
  std::unordered_multimap<std::uint32_t, json::Value> named_;                   // by where the token begins
  std::unordered_map<std::uint32_t, std::map<std::string_view, Word>> joined_;  // by where the owner begins
  json::Value ownerOfHole_;
};

/// Values beside the name of an enum or a filter, and the values of enums that stand for ids.
void linkValues(Linker& linker);
/// Needs the filters' words, which `linkValues` joins.
void linkBuilder(Linker& linker, json::Value sheet);
/// Goes by the keys under which names stand in the rest of the format.
void linkUnchecked(Linker& linker, json::Value block);

}  // namespace bombowa::ruleset::loose_names
