#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bombowa::text {

/// The product's wording in one language, looked up by its English. An empty one is English.
class Translation {
 public:
  /// The English, then the other language.
  using Entry = std::pair<std::string, std::string>;

  Translation() = default;
  explicit Translation(std::vector<Entry> entries);

  /// Gives `english` back when it has no entry. Never pass it a user's text.
  [[nodiscard]] std::string_view operator()(std::string_view english) const;

 private:
  std::vector<Entry> entries_;  // sorted
};

}  // namespace bombowa::text
