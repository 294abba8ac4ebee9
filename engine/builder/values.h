#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "builder/answers.h"
#include "sheet/followed_defaults.h"
#include "sheet/sheet.h"

// Reads and writes a build's single values by keys such as "ability/grit" and "skill/climb".
namespace bombowa::engine::builder {

struct KeyParts {
  std::string_view kind;
  std::string id;
};
[[nodiscard]] KeyParts partsOfKey(std::string_view key);
[[nodiscard]] std::optional<Scalar> valueAt(const Build& build, std::string_view key);
/// Sets the value at the key, or removes it if `value` is empty. A value of the wrong type is ignored.
void setValue(Build& build, std::string_view key, const std::optional<Scalar>& value);

/// Converts a stored value, which may be absent, to a rating.
[[nodiscard]] double ratingOf(const ruleset::Sheet& rules, const model::Target& target,
                              const std::optional<Scalar>& value);
[[nodiscard]] double ratingIn(const ruleset::Sheet& rules, const Build& build, const model::Target& target);
/// Converts a rating to a stored value, clamped to what the sheet can store.
[[nodiscard]] Scalar storedRating(const ruleset::Sheet& rules, const model::Target& target, double rating);
/// Returns the label of the tier for a rating, or nothing if the target is not a skill or a save.
[[nodiscard]] std::optional<std::string> tierLabelOf(const ruleset::Sheet& rules, const model::Target& target,
                                                     double rating);
[[nodiscard]] model::Target targetOf(const ruleset::Ability& ability);

/// Clamps a number. Unlike std::clamp, it accepts bounds in either order and returns `low` for NaN.
[[nodiscard]] double heldTo(double number, double low, double high);
[[nodiscard]] bool isWithin(double number, double low, double high);
[[nodiscard]] bool isWholeWithin(double number, double low, double high);
[[nodiscard]] bool canHold(const ruleset::TypedValue& rules, const Scalar& value);
/// Returns whether the value is absent, or is text with only white space.
[[nodiscard]] bool isEmpty(const Scalar* value);

/// Tells whether the sheet has the inputs that a reference needs. covers() is false if the reference reads a number
/// that the sheet does not store, or a table that has no row for the stored value.
class Configuration {
 public:
  explicit Configuration(const Sheet& sheet);
  [[nodiscard]] bool covers(const ruleset::ValueRef& ref) const;
  [[nodiscard]] bool covers(const std::optional<ruleset::ValueRef>& ref) const { return !ref || covers(*ref); }

 private:
  const Sheet* sheet_;
  std::vector<bool> derived_;
};

}  // namespace bombowa::engine::builder
