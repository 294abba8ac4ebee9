#pragma once

#include <optional>

#include "read/scope.h"

namespace bombowa::ruleset {

/// Restrictions on a value reference that depend on where it is written.
struct Site {
  bool liveFree = false;
  bool skillFree = false;
  std::optional<Index> withinDerived;  ///< If set, only derived values before this index may be read.
  bool canBeHidden = false;            ///< True if the owner has a `hideWhen`, so reading hidden values is expected.
};

/// Reads a value reference. A plain number becomes a constant. So does an invalid reference, which prevents cycles.
[[nodiscard]] ValueRef readRef(Scope& scope, const Node& node, const Site& site = {});
[[nodiscard]] std::optional<ValueRef> readOptionalRef(Scope& scope, const Node& node, const Site& site = {});

[[nodiscard]] StepTable readStepTable(Context& context, const Node& table);

}  // namespace bombowa::ruleset
