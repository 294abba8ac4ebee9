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

/// Returns the value if it is a string, or the strings in a list. With `key`, returns that member of each element.
[[nodiscard]] Words wordsIn(json::Value value, std::string_view key = {});

/// Returns the keys of an object.
[[nodiscard]] Words keysIn(json::Value value);

/// Adds links between names to a NameLog, and looks up the names that validation has already resolved.
class Linker {
 public:
  Linker(json::Value root, NameLog& names);

  [[nodiscard]] json::Value root() const { return root_; }

  /// Returns every object that the word was resolved to. There can be several: a `stamp` key names a column in each
  /// list that its catalog feeds.
  [[nodiscard]] std::vector<json::Value> allNamedBy(const Word& word) const;
  /// Returns the object that the word was resolved to, or an absent value.
  [[nodiscard]] json::Value namedBy(const Word& word) const;

  /// Links each word to the first target spelt `prefix` + word. At the completion cursor, the targets become
  /// suggestions.
  void link(const Words& words, const Words& targets, std::string_view prefix = {});

  /// Links undeclared words that have the same owner and the same text, so that they count as one name.
  void join(json::Value owner, const Words& words);
  /// Returns the owner's joined words, with only the first occurrence of each text.
  [[nodiscard]] Words wordsOf(json::Value owner) const;
  /// Offers the joined words as suggestions. Call it after the last join().
  void offerJoinedWords();

 private:
  void note(const Word& word, const Word& target);

  json::Value root_;
  NameLog& names_;
  std::unordered_multimap<std::uint32_t, json::Value> named_;  // By the offset at which the token begins.
  // By the offset at which the owner begins.
  std::unordered_map<std::uint32_t, std::map<std::string_view, Word>> joined_;
  json::Value ownerOfHole_;
};

/// Links values written beside the name of an enum or a filter, and enum values that stand for ids.
void linkValues(Linker& linker);
/// Links the names in a sheet's builder. Call it after linkValues(), which joins the filters' words.
void linkBuilder(Linker& linker, json::Value sheet);
/// Links the names in an unchecked block, recognising them by the keys that hold names in the rest of the format.
void linkUnchecked(Linker& linker, json::Value block);

}  // namespace bombowa::ruleset::loose_names
