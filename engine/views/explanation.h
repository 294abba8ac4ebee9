#pragma once

#include "explain/explanation.h"
#include "model/sheet.h"
#include "views/vocabulary.h"

namespace bombowa::view {

/// One value, how it was worked out, and from what.
struct Explanation {
  Phrase label;
  /// The number, or `null` if the value is a text, such as the choice that was looked up in a table.
  std::optional<double> value;
  std::string text;
  /// How the value is computed from its parts, such as `sum`. `code` is stable; the wording of `message` is not.
  std::string code;
  Phrase message;
  /// The JSON Pointer of the place in the ruleset that defines the value.
  std::optional<std::string> pointer;
  std::vector<Explanation> parts;
  /// Set if this value's parts were left out. Pass it to `explain` to get them.
  std::optional<Json<"ValueReference">> more;
};

[[nodiscard]] Explanation explanationOf(const ruleset::Sheet& rules, const engine::Explanation& explained);

}  // namespace bombowa::view
