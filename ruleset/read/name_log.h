#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace bombowa::ruleset {

/// What the readers did with each name, for an editor. It is written where names are resolved, so that it says
/// exactly what the rules say.
struct NameLog {
  /// A well-formed id that stands where the editor asks what could be written.
  static constexpr std::string_view kHole = "zz0hole";

  struct Use {
    text::Span span;  ///< Of the name, without quotes.
    std::string name;
    text::Span declaration;  ///< The id's string, in the ruleset's text. It may be the name with a prefix.
    bool isValue = false;    ///< The name is one of that declaration's `values`.
    bool byLabel = false;    ///< What is written is the label, which a new id leaves right.
  };
  struct Offer {
    std::string name, label;
  };

  std::vector<Use> uses;
  std::vector<Offer> offers;  ///< For the hole.
};

}  // namespace bombowa::ruleset
