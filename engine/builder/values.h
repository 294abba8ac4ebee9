#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "builder/answers.h"
#include "sheet/followed_defaults.h"
#include "sheet/sheet.h"

// A build's single values, by keys such as "ability/grit" and "skill/climb".
namespace bombowa::engine::builder {

struct KeyParts {
  std::string_view kind;
  std::string id;
};
[[nodiscard]] KeyParts partsOfKey(std::string_view key);
[[nodiscard]] std::optional<Scalar> valueAt(const Build& build, std::string_view key);
/// Nothing takes the value out. One of a type that the place cannot hold changes nothing.
void setValue(Build& build, std::string_view key, const std::optional<Scalar>& value);

/// The rating that a stored value, or its absence, stands for.
[[nodiscard]] double ratingOf(const ruleset::Sheet& rules, const model::Target& target,
                              const std::optional<Scalar>& value);
[[nodiscard]] double ratingIn(const ruleset::Sheet& rules, const Build& build, const model::Target& target);
/// The value that stands for a rating, held to what the sheet can store.
[[nodiscard]] Scalar storedRating(const ruleset::Sheet& rules, const model::Target& target, double rating);
/// Nothing unless the target is a skill or a save.
[[nodiscard]] std::optional<std::string> tierLabelOf(const ruleset::Sheet& rules, const model::Target& target,
                                                     double rating);
[[nodiscard]] model::Target targetOf(const ruleset::Ability& ability);

/// Unlike std::clamp, it takes bounds in either order, and gives `low` for NaN.
[[nodiscard]] double heldTo(double number, double low, double high);
[[nodiscard]] bool isWithin(double number, double low, double high);
[[nodiscard]] bool isWholeWithin(double number, double low, double high);
[[nodiscard]] bool canHold(const ruleset::TypedValue& rules, const Scalar& value);
/// Absent, or text that is only white space.
[[nodiscard]] bool isEmpty(const Scalar* value);

/// False when the reference reads a number that the sheet does not store, or a table with no row for what it stores.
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
