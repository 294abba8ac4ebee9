#pragma once

#include <optional>

#include "messages/phrase.h"

namespace bombowa::engine::builder {

/// Something that the builder has to say to the player.
using Remark = Phrase;

/// Why something cannot be done. Nothing when it can.
using Objection = std::optional<Remark>;

}  // namespace bombowa::engine::builder
