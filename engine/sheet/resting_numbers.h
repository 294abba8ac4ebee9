#pragma once

#include <optional>

#include "sheet/evaluate.h"

namespace bombowa::engine {

/// A build's numbers without live state, so that a wound penalty cannot affect a maximum. Most maximums are a constant
/// or a field, so the sheet is evaluated only when a reference needs it.
class RestingNumbers {
 public:
  RestingNumbers(const ruleset::Sheet& rules, const IndexedBuild& build) : sources_{rules, build} {}

  [[nodiscard]] const Sources& sources() const { return sources_; }

  [[nodiscard]] double read(const ruleset::ValueRef& ref) const {
    if (ref.kind == ruleset::RefKind::Const || ref.kind == ruleset::RefKind::Field) return readRef(sources_, {}, ref);
    if (!numbers_) numbers_ = evaluate(sources_);
    return readRef(sources_, *numbers_, ref);
  }

 private:
  Sources sources_;
  mutable std::optional<Numbers> numbers_;
};

}  // namespace bombowa::engine
