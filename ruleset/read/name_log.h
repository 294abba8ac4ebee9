#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace bombowa::ruleset {

/// Records how each name was resolved, for an editor. Validation itself writes the log, so the two always agree.
struct NameLog {
  /// A well-formed placeholder id, written where the editor wants suggestions.
  static constexpr std::string_view kHole = "zz0hole";

  struct Use {
    text::Span span;  ///< The range of the name, without quotes.
    std::string name;
    text::Span declaration;  ///< The range of the declared id, which may be the name with a prefix.
    bool isValue = false;    ///< The name is one of that declaration's `values`.
    bool byLabel = false;    ///< True if the label is written here, so renaming the id leaves it alone.
  };
  struct Offer {
    std::string name, label;
  };

  std::vector<Use> uses;
  std::vector<Offer> offers;  ///< The names that could replace kHole.
};

}  // namespace bombowa::ruleset
