#pragma once

#include "sheet/followed_defaults.h"

namespace bombowa::engine::builder {

/// Returns the draft with the sheet's changes from `begun` to `now` merged in. Where both changed a value, the draft
/// wins. `followed` lists the sheet's values that currently follow their defaults.
[[nodiscard]] StoredSheet caughtUp(StoredSheet draft, const StoredSheet& begun, const StoredSheet& now,
                                   const ValueKeys& followed);

}  // namespace bombowa::engine::builder
