#include "sheet/rollable_rows.h"

#include <algorithm>
#include <tuple>

#include "model/check_name.h"
#include "sheet/display.h"
#include "text/strings.h"

namespace bombowa::engine {

RollableRows::RollableRows(const ruleset::Sheet& rules, const IndexedBuild& build) {
  ById<int> uses;
  for (Index listAt = 0; listAt < rules.lists.size(); ++listAt) {
    const auto& list = rules.lists[listAt];
    const auto& rows = build.lists[listAt].cells;
    for (Index checkAt = 0; checkAt < list.checks.size(); ++checkAt) {
      const auto& declared = list.checks[checkAt];
      for (Index row = 0; row < rows.size(); ++row) {
        const std::string_view name = text::trim(textIn(rows[row][declared.nameColumn]));
        if (name.empty()) continue;
        RowCheck check{.key = text::concat({"row:", list.id, ":", declared.id, ":", ruleset::checkName(name)}),
                       .name = std::string(name),
                       .list = listAt,
                       .check = checkAt,
                       .row = row,
                       .rating = numberIn(rows[row][declared.ratingColumn])};
        ++uses[check.key];
        std::string label = rowCheckName(rules, check);
        entries_.push_back({std::move(check), std::move(label)});
      }
    }
  }
  std::erase_if(entries_, [&](const Entry& entry) { return uses[entry.check.key] > 1; });
  for (Index at = 0; at < entries_.size(); ++at) byName_[ruleset::checkName(entries_[at].label)].push_back(at);
}

std::vector<Index> RollableRows::answering(std::string_view name) const {
  const auto* places = name.empty() ? nullptr : lookUp(byName_, name);
  return places ? *places : std::vector<Index>();
}

std::optional<Index> RollableRows::find(Index list, Index row, Index check) const {
  const auto orderOf = [](const Entry& entry) {
    return std::tuple{entry.check.list, entry.check.check, entry.check.row};
  };
  const auto found = std::ranges::equal_range(entries_, std::tuple{list, check, row}, {}, orderOf);
  return found.empty() ? std::nullopt : std::optional{static_cast<Index>(found.begin() - entries_.begin())};
}

}  // namespace bombowa::engine
