#pragma once

#include <memory>

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// Applies the answers to the sheet until nothing changes. The rules must have a builder.
[[nodiscard]] Outcome settled(const std::shared_ptr<const ruleset::Sheet>& rules, const StoredSheet& sheet,
                              Answers answers);

/// Like settled(), but takes the answers from the stored sheet. If it has none, a sheet that adds nothing to `blank`
/// starts a new build. Any other opens in describing mode, where answers do not change the sheet.
[[nodiscard]] Outcome opened(const std::shared_ptr<const ruleset::Sheet>& rules, StoredSheet sheet, const Build& blank);

}  // namespace bombowa::engine::builder
