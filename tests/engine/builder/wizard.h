#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "builder/drafts.h"

namespace bombowa::test {

/// A player in the builder of a small sheet, which has:
/// - the abilities grip, wit and luck (0 to 10, at 1), the skills row, dive and haggle, and the save cold;
/// - the tiers none, full and master;
/// - the number fields rank (at 1), wealth, debt, sight (at 3) and stride (fractional, at 5), the text home, the enum
///   caste (low, high) and the boolean sworn;
/// - the derived values is_high and is_low, from caste, and the list kit (name, weight, make), of 4 rows.
class Wizard {
 public:
  /// `builder` is the builder's members. With a `build`, the character is at the table already.
  explicit Wizard(std::string_view builder, std::string_view catalogs = {}, std::string_view build = {});

  /// Sends an answer written as "VERB STEP ID VALUE", with "-" for no step or id and VALUE in JSON. For `choose`, STEP
  /// is the choice. For `cell` and `removeRow`, it is "STEP:ROW". Returns the reason for a refusal, or "".
  std::string tries(std::string_view answer);
  /// Several answers, separated by "; ". The test fails if one is refused.
  void does(std::string_view answers);
  /// Changes a value on the draft's sheet as the full form would, such as "ability/grip" to "4".
  void editsByHand(std::string_view key, std::string_view json);
  void editsRules(std::string_view builder, std::string_view catalogs = {});
  /// Replaces the first of each pair with the second all through the ruleset's text, and merges `members` into it.
  void replacesInRules(std::initializer_list<std::pair<std::string_view, std::string_view>> replacements,
                       std::string_view members = {});

  [[nodiscard]] engine::builder::Outcome outcome() const { return workOn(table, subject).outcome; }
  /// Returns the values at these space-separated keys, also separated by spaces. "-" stands for a missing value.
  [[nodiscard]] std::string values(std::string_view keys) const;
  /// Returns this column's cell from each row of the kit list, separated by ", ".
  [[nodiscard]] std::string kit(std::string_view column = "name") const;
  /// Returns the step's state as "BADGE REASON REASON...", or "hidden".
  [[nodiscard]] std::string open(std::string_view step) const;
  /// Returns the pool's points left and its problems, as "LEFT TROUBLE TROUBLE...".
  [[nodiscard]] std::string pool(std::string_view id = "xp") const;

  engine::Table table;
  engine::builder::Subject subject;
};

}  // namespace bombowa::test
