#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "json/writer.h"
#include "link/round.h"

namespace bombowa::bridge {

/// The round with a caller's RoundOptions and arena file, or the text of a refusal.
[[nodiscard]] std::expected<game::Round, std::string> roundWith(game::Round round, std::string_view optionsJson,
                                                                std::string_view arenaText);

void writeArenaDiagnostics(json::Writer& out, std::span<const game::ArenaDiagnostic> diagnostics,
                           std::string_view arenaText);

}  // namespace bombowa::bridge
