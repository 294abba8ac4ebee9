#pragma once

#include <memory>

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// Applies the answers to the sheet until nothing changes. The rules must have a builder.
[[nodiscard]] Outcome settled(const std::shared_ptr<const ruleset::Sheet>& rules, const StoredSheet& sheet,
                              Answers answers);

/// The same, with the answers in the sheet's envelope. Without any, a sheet that has no more than `blank` is begun
/// afresh, and any other is described.
[[nodiscard]] Outcome opened(const std::shared_ptr<const ruleset::Sheet>& rules, StoredSheet sheet, const Build& blank);

}  // namespace bombowa::engine::builder
