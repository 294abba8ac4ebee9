#pragma once

#include "sheet/followed_defaults.h"

namespace bombowa::engine::builder {

/// The draft with the changes that its sheet has had from `begun` to `now`. Where both have changed a value, the draft
/// wins. `followed` is what follows its default on the sheet now.
[[nodiscard]] StoredSheet caughtUp(StoredSheet draft, const StoredSheet& begun, const StoredSheet& now,
                                   const ValueKeys& followed);

}  // namespace bombowa::engine::builder
