#pragma once

#include <expected>
#include <optional>
#include <string>

#include "base/json_reader.h"
#include "builder/outcome.h"
#include "random/random.h"

namespace bombowa::engine::builder {

/// One thing that a player does in the builder.
struct Action {
  std::string verb;
  std::string step, id, choice;  ///< `id` is an entry, an option, a field, a target, ..., as the verb says.
  std::optional<int> row;
  std::optional<Scalar> value;
};

/// `{"do": "pick", "step": "role", "id": "climber"}`
[[nodiscard]] Action readAction(JsonReader& reader, json::Value value);

/// The outcome after it. `name` and `startOver` concern a draft, and do not come here.
[[nodiscard]] std::expected<Outcome, Remark> after(const Outcome& outcome, const Action& action, Random& random);

/// The next purchase that way, unless there is none or the pool cannot pay for it.
[[nodiscard]] std::expected<Purchase, Remark> nextPurchase(const Outcome& outcome, Index step, Index offer,
                                                           bool upwards);

}  // namespace bombowa::engine::builder
