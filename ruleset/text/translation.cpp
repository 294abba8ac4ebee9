#include "text/translation.h"

#include <algorithm>

namespace bombowa::text {

Translation::Translation(std::vector<Entry> entries) : entries_(std::move(entries)) {
  std::ranges::sort(entries_, {}, &Entry::first);
}

std::string_view Translation::operator()(std::string_view english) const {
  const auto entry = std::ranges::lower_bound(entries_, english, std::less<>{}, &Entry::first);
  return entry != entries_.end() && entry->first == english ? entry->second : english;
}

}  // namespace bombowa::text
