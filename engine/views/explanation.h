#pragma once

#include "explain/explanation.h"
#include "model/sheet.h"
#include "views/vocabulary.h"

namespace bombowa::view {

/// One value, how it was worked out, and from what.
struct Explanation {
  Phrase label;
  /// `null` for a text, such as the choice that a table was looked up by.
  std::optional<double> value;
  std::string text;
  /// How it comes from its parts, such as `sum`. `code` is stable; the wording of `message` is not.
  std::string code;
  Phrase message;
  /// Where the ruleset says so.
  std::optional<std::string> pointer;
  std::vector<Explanation> parts;
  /// Where a part has parts that are left out: explain this to get them.
  std::optional<Json<"ValueReference">> more;
};

[[nodiscard]] Explanation explanationOf(const ruleset::Sheet& rules, const engine::Explanation& explained);

}  // namespace bombowa::view
