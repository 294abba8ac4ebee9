#pragma once

#include <expected>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assist/draft.h"

// The first source is always the ruleset, where names are declared. Any other only uses them.
namespace bombowa::ruleset::assist {

struct Mention {
  std::size_t source = 0;
  text::Span span;   ///< Of the name, without quotes.
  std::string path;  ///< The keys that lead to it.
  /// Where the builder puts ids together from a prefix and a word, all of them are one symbol: that word.
  std::string prefix{};
  bool byLabel = false;  ///< A new id leaves it as it is.
};

/// An id, a value of an enum or a state, or a word that several places share, such as a filter's.
struct Symbol {
  std::string name, label;
  Mention declaration;
  std::vector<Mention> uses;
  /// The same text where no rule says what it means: in a part that is not checked, or is broken.
  std::vector<Mention> doubtful;
};

using SymbolLookUp = std::function<std::optional<Symbol>(std::size_t source, std::size_t offset)>;
/// Reads the texts once, and gives a function that finds the symbol at a place. The sources must outlive it.
[[nodiscard]] SymbolLookUp symbolsIn(std::span<const Source> sources);

/// For each source, its edits.
using Renaming = std::vector<std::vector<Edit>>;

/// Adds to `edits`, in text order, what gives the symbol a name that begins with its declaration's prefix.
void addRenaming(Renaming& edits, const Symbol& symbol, std::string_view name, bool doubtfulToo);

/// Refuses, with the error that it would cause, a name that is malformed or taken, and any in a text that is not JSON.
[[nodiscard]] std::expected<Renaming, Diagnostic> renamed(std::span<const Source> sources, const Symbol& symbol,
                                                          std::string_view name, bool doubtfulToo);

}  // namespace bombowa::ruleset::assist
