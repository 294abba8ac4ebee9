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
  std::string step, id, choice;  ///< `id` names an entry, option, field or target, depending on the verb.
  std::optional<int> row;
  std::optional<Scalar> value;
};

/// Parses an action from JSON such as `{"do": "pick", "step": "role", "id": "climber"}`.
[[nodiscard]] Action readAction(JsonReader& reader, json::Value value);

/// Returns the outcome after the action, or why it is refused. The draft handles `name` and `startOver` itself.
[[nodiscard]] std::expected<Outcome, Remark> after(const Outcome& outcome, const Action& action, Random& random);

/// Returns the offer's next purchase in that direction, or why there is none or the pool cannot pay for it.
[[nodiscard]] std::expected<Purchase, Remark> nextPurchase(const Outcome& outcome, Index step, Index offer,
                                                           bool upwards);

}  // namespace bombowa::engine::builder
