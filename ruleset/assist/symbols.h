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
  text::Span span;   ///< The range of the name, without quotes.
  std::string path;  ///< The keys that lead to the mention.
  /// The prefix before the name. Ids that the builder makes from a prefix and a word all count as one symbol, the word.
  std::string prefix{};
  bool byLabel = false;  ///< True if the label is written here, so renaming the id leaves it alone.
};

/// An id, a value of an enum or a state, or a word that several places share, such as a filter's.
struct Symbol {
  std::string name, label;
  Mention declaration;
  std::vector<Mention> uses;
  /// Places with the same text but no known meaning, because that part of the file is unchecked or broken.
  std::vector<Mention> doubtful;
};

using SymbolLookUp = std::function<std::optional<Symbol>(std::size_t source, std::size_t offset)>;
/// Reads the texts once, and gives a function that finds the symbol at a place. The sources must outlive it.
[[nodiscard]] SymbolLookUp symbolsIn(std::span<const Source> sources);

/// The edits of a rename, one list for each source.
using Renaming = std::vector<std::vector<Edit>>;

/// Adds the edits that rename the symbol to `edits`, in text order. `name` must begin with the declaration's prefix.
void addRenaming(Renaming& edits, const Symbol& symbol, std::string_view name, bool doubtfulToo);

/// Returns the edits that rename the symbol. Fails with the resulting error if the name is malformed or taken, or if a
/// text is not valid JSON.
[[nodiscard]] std::expected<Renaming, Diagnostic> renamed(std::span<const Source> sources, const Symbol& symbol,
                                                          std::string_view name, bool doubtfulToo);

/// Of the symbols with that name that are declared under those keys, finds the one nearest to an offset.
[[nodiscard]] std::optional<Symbol> declarationNear(const Source& ruleset, std::string_view path, std::string_view name,
                                                    std::size_t offset);

}  // namespace bombowa::ruleset::assist
