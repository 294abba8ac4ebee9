#pragma once

#include <optional>

#include "messages/phrase.h"

namespace bombowa::engine::builder {

/// Something that the builder has to say to the player.
using Remark = Phrase;

/// The reason why something cannot be done. Empty if it can be done.
using Objection = std::optional<Remark>;

}  // namespace bombowa::engine::builder
