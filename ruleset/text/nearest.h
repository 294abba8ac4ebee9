#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bombowa::text {

/// Finds which name a misspelt word was meant to be. Offer it each valid name; the earliest of the closest wins.
class NearestName {
 public:
  explicit NearestName(std::string_view typed);

  void offer(std::string_view name);
  /// Returns the closest name, or nothing if none was close enough to be a typing mistake.
  [[nodiscard]] const std::optional<std::string>& best() const { return best_; }

 private:
  std::string typed_;
  std::size_t distanceToBeat_;
  std::optional<std::string> best_;
  std::vector<std::size_t> rows_;
};

template <class Names>
[[nodiscard]] std::optional<std::string> nearest(std::string_view typed, const Names& names) {
  NearestName search(typed);
  for (const auto& name : names) search.offer(name);
  return search.best();
}

}  // namespace bombowa::text
