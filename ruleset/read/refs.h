#pragma once

#include <optional>

#include "read/scope.h"

namespace bombowa::ruleset {

/// What a value reference may read where it stands.
struct Site {
  bool liveFree = false;
  bool skillFree = false;
  std::optional<Index> withinDerived;  ///< It may name only earlier derived values.
  bool canBeHidden = false;            ///< What holds it has a `hideWhen`, and so may well read hidden things.
};

/// A plain number reads as a constant. So does a reference that is refused, which keeps the sheet free of cycles.
[[nodiscard]] ValueRef readRef(Scope& scope, const Node& node, const Site& site = {});
[[nodiscard]] std::optional<ValueRef> readOptionalRef(Scope& scope, const Node& node, const Site& site = {});

[[nodiscard]] StepTable readStepTable(Context& context, const Node& table);

}  // namespace bombowa::ruleset
