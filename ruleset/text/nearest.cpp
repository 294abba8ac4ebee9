#include "text/nearest.h"

#include <algorithm>
#include <span>

#include "text/strings.h"

namespace bombowa::text {
namespace {

constexpr std::size_t kMostEdits = 3;
constexpr std::size_t kLongestCompared = 200;

/// Insertions, deletions, replacements and swaps of neighbours, ignoring ASCII case. Gives up on reaching `limit`.
std::size_t editDistance(std::string_view typed, std::string_view name, std::size_t limit,
                         std::vector<std::size_t>& storage) {
  const std::size_t width = typed.size() + 1;
  storage.resize(3 * width);
  const auto row = [&](std::size_t index) { return std::span(storage).subspan(index % 3 * width, width); };
  for (std::size_t column = 0; column < width; ++column) storage[column] = column;

  for (std::size_t i = 1; i <= name.size(); ++i) {
    const auto current = row(i);
    const auto above = row(i - 1);
    const char letter = asciiLower(name[i - 1]);
    current[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      current[j] = std::min({above[j] + 1, current[j - 1] + 1, above[j - 1] + (letter == typed[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && letter == typed[j - 2] && asciiLower(name[i - 2]) == typed[j - 1]) {
        current[j] = std::min(current[j], row(i - 2)[j - 2] + 1);
      }
    }
    if (std::ranges::min(current) >= limit) return limit;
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
