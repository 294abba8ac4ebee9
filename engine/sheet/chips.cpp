#include "sheet/chips.h"

#include <algorithm>
#include <cstdint>

#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using Items = std::vector<std::string_view>;

Items itemsIn(std::string_view typed) {
  Items items;
  for (std::size_t begin = 0, end = 0; begin < typed.size(); begin = end + 1) {
    end = std::min(typed.find_first_of(",;", begin), typed.size());
    if (const auto item = text::trim(typed.substr(begin, end - begin)); !item.empty()) items.push_back(item);
  }
  return items;
}

/// Removes `parts` from `items` if they are there consecutively, and otherwise returns false. A suggestion has several
/// parts when it contains commas.
bool takeOut(Items& items, const Items& parts) {
  const auto found = std::ranges::search(items, parts, text::sameName);
  if (found.empty()) return false;
  items.erase(found.begin(), found.end());
  return true;
}

int countChosen(Items items, const std::vector<std::string>& suggestions) {
  int whole = 0;
  for (const std::string& suggestion : suggestions) {
    const Items parts = itemsIn(suggestion);
    if (parts.size() > 1 && takeOut(items, parts)) ++whole;
  }
  return whole + static_cast<int>(items.size());
}

}  // namespace

Chips chipsFor(const ChipRules& rules, std::string_view typed) {
  const Items items = itemsIn(typed);
  Chips chips{.wanted = rules.pick.transform([](double pick) { return text::floorWithin(pick, 0, INT32_MAX); }),
              .chosen = countChosen(items, rules.suggestions)};
  const bool hasRoom = !chips.wanted || chips.chosen < *chips.wanted;
  for (const std::string& suggestion : rules.suggestions) {
    if (std::ranges::contains(chips.each, suggestion, &Chip::suggestion)) continue;
    Items after = items;
    const bool chosen = takeOut(after, itemsIn(suggestion));
    if (!chosen) after.push_back(suggestion);
    const std::string toggled = text::join(after, ", ");
    const bool isOffered = chosen || (hasRoom && text::utf16Length(toggled) <= rules.maxLength);
    chips.each.push_back({suggestion, chosen, isOffered ? std::optional{toggled} : std::nullopt});
  }
  return chips;
}

}  // namespace bombowa::engine
