#include "text/nearest.h"

#include <algorithm>
#include <span>

#include "text/strings.h"

namespace bombowa::text {
namespace {

constexpr std::size_t kMostEdits = 3;
constexpr std::size_t kLongestCompared = 200;

/// Counts insertions, deletions, replacements and swaps of neighbours, ignoring ASCII case. It stops at `limit`. The
/// two lengths must differ by less than `limit`.
std::size_t editDistance(std::string_view typed, std::string_view name, std::size_t limit,
                         std::vector<std::size_t>& storage) {
  while (!typed.empty() && !name.empty() && typed.front() == asciiLower(name.front())) {
    typed.remove_prefix(1);
    name.remove_prefix(1);
  }
  const std::size_t width = typed.size() + 1;
  storage.assign(3 * width, limit);
  const auto row = [&](std::size_t index) { return std::span(storage).subspan(index % 3 * width, width); };
  for (std::size_t column = 0; column < width; ++column) storage[column] = column;

  for (std::size_t i = 1; i <= name.size(); ++i) {
    const auto current = row(i);
    const auto above = row(i - 1);
    const char letter = asciiLower(name[i - 1]);
    // A cell that is `limit` or more off the diagonal holds at least `limit`, so only the band between is worked out.
    const std::size_t first = i < limit ? 1 : i - limit + 1;
    std::size_t least = current[first - 1] = std::min(i, limit);
    for (std::size_t j = first; j < std::min(width, i + limit); ++j) {
      current[j] = std::min({above[j] + 1, current[j - 1] + 1, above[j - 1] + (letter == typed[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && letter == typed[j - 2] && asciiLower(name[i - 2]) == typed[j - 1]) {
        current[j] = std::min(current[j], row(i - 2)[j - 2] + 1);
      }
      least = std::min(least, current[j]);
    }
    if (least >= limit) return limit;
  }
  return row(name.size()).back();
}

}  // namespace

NearestName::NearestName(std::string_view typed)
    : typed_(asciiLower(typed.substr(0, kLongestCompared))),
      distanceToBeat_(std::clamp<std::size_t>(typed.size() / 3, 1, kMostEdits) + 1) {}

void NearestName::offer(std::string_view name) {
  const auto [shorter, longer] = std::minmax({name.size(), typed_.size()});
  if (shorter == 0 || longer - shorter >= distanceToBeat_) return;
  const std::size_t distance = editDistance(typed_, name, distanceToBeat_, rows_);
  if (distance >= std::min(distanceToBeat_, longer)) return;
  distanceToBeat_ = distance;
  best_ = name;
}

}  // namespace bombowa::text
