#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/check_command.h"
#include "odds/forecast.h"
#include "table/table.h"

namespace bombowa::engine {

/// A table on which checks roll scripted faces. `attributes` is a tag without its brackets and name.
class CheckTable {
 public:
  struct Member {
    std::string name;
    Build build;
  };

  explicit CheckTable(std::string_view rulesetText, const std::vector<Member>& members = {{"Ada"}});

  /// Fails the test unless the check throws exactly these faces.
  SettledCheck settle(std::string_view attributes, std::vector<int> faces = {});
  /// The text that replaces the tag.
  std::string text(std::string_view attributes, std::vector<int> faces = {});
  /// The values of the first record under those keys, as "a b - d" with "-" for one that is absent.
  std::string pick(std::string_view keys, std::string_view attributes, std::vector<int> faces = {});
  /// The code of the reason why the check is not rolled.
  std::string cause(std::string_view attributes);

  [[nodiscard]] Odds odds(std::string_view attributes) const;
  [[nodiscard]] CheckDescription setup(std::string_view attributes) const;
  /// The codes of the check's notices, joined by spaces.
  [[nodiscard]] std::string notices(std::string_view attributes) const;

  /// Applies sheet and clock commands, all of which must succeed.
  void command(std::string_view reply);

  TableState state;
};

/// Equal to within rounding.
[[nodiscard]] bool near(double left, double right);

}  // namespace bombowa::engine
