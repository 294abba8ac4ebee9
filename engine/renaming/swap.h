#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "state/build.h"

namespace bombowa::engine {

/// Exchanges an old id and a new one wherever it is applied. Anything that was stored under the new id, for a
/// declaration that has since been removed, so moves to the old id and is not lost.
struct Swap {
  std::string from, to;

  /// Returns the key with the ids exchanged. An id that ends in "/" or ":" stands for every key that begins with it.
  [[nodiscard]] std::string operator()(const std::string& key) const {
    const bool isPrefix = from.ends_with('/') || from.ends_with(':');
    const auto matches = [&](const std::string& id) { return isPrefix ? key.starts_with(id) : key == id; };
    if (matches(from)) return to + key.substr(from.size());
    return matches(to) ? from + key.substr(to.size()) : key;
  }

  /// Returns this swap for keys that have a prefix before the id, such as "ability/".
  [[nodiscard]] Swap after(const std::string& prefix) const { return {.from = prefix + from, .to = prefix + to}; }
  /// Returns this swap for all keys in which the id is followed by the separator, such as "gear/rope" for "gear".
  [[nodiscard]] Swap before(const std::string& separator) const {
    return {.from = from + separator, .to = to + separator};
  }

  void inWord(std::string& word) const {
    if (word == from || word == to) word = word == from ? to : from;
  }
  void inWords(std::vector<std::string>& words) const {
    for (std::string& word : words) inWord(word);
  }
  void inScalar(Scalar& value) const {
    if (auto* const word = std::get_if<std::string>(&value)) inWord(*word);
  }
  template <class Content>
  void inKeys(ById<Content>& entries) const {
    ById<Content> renamed;
    for (auto& [key, content] : entries) renamed.emplace((*this)(key), std::move(content));
    entries = std::move(renamed);
  }
};

/// Calls `visit(before, after)` for the items at each place of two lists. A rename never adds or moves an item.
template <class Items, class Visit>
void forEachPair(const Items& before, const Items& after, const Visit& visit) {
  for (std::size_t at = 0; before.size() == after.size() && at < before.size(); ++at) visit(before[at], after[at]);
}

/// Calls `visit(swap)` for each declaration whose id, or each choice whose value, differs between the lists.
template <class Items, class Visit>
void forEachSwap(const Items& before, const Items& after, const Visit& visit) {
  forEachPair(before, after, [&](const auto& was, const auto& is) {
    if constexpr (requires { was.id; }) {
      if (was.id != is.id) visit(Swap{.from = was.id, .to = is.id});
    } else if (was.value != is.value) {
      visit(Swap{.from = was.value, .to = is.value});
    }
  });
}

}  // namespace bombowa::engine
