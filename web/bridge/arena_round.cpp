#include "bridge/arena_round.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "arena_file/load_arena.h"
#include "bridge/language.h"
#include "bridge/reply.h"
#include "bridge/ruleset_report.h"
#include "bridge/table.h"
#include "text/line_index.h"

namespace bombowa::bridge {
namespace {

struct RoundOptions {
  std::optional<std::vector<game::Seat>> seats;
  std::optional<game::Mode> mode;
};

std::string roundRefusal(const game::SeatRefusal& cause) {
  const auto* own = std::get_if<game::ArenaFailure>(&cause);
  return own != nullptr ? refusal(codeOf(*own), messageOf(*own, translation()))
                        : refusalOf(std::get<engine::Failure>(cause));
}

RoundOptions readRoundOptions(engine::JsonReader& reader, json::Value root, const engine::Table& table) {
  reader.closedObject(root, {"players", "mode"});
  RoundOptions options;
  if (const json::Value mode = root["mode"]; mode && !mode.isNull()) {
    const std::string word = reader.string(mode);
    if (word == "co-op") options.mode = game::Mode::Coop;
    if (word == "duel") options.mode = game::Mode::Duel;
    if (!options.mode) reader.reject(mode, engine::Fault::KnownNames, {"mode", "co-op, duel"});
  }
  if (!root["players"] || root["players"].isNull()) return options;
  for (options.seats.emplace(); const json::Value who : reader.array(root["players"])) {
    game::Seat& seat = options.seats->emplace_back();
    if (who.isNumber()) {
      seat = positionOf(who.number());
    } else if (!who.isNull()) {
      const auto place = table.find(reader.string(who));
      if (!place) reader.reject(who, place.error().fault, place.error().arguments);
      seat = place.value_or(0);
    }
  }
  return options;
}

std::string arenaRefusal(std::span<const game::ArenaDiagnostic> diagnostics, std::string_view arenaText) {
  const auto first = std::ranges::find(diagnostics, ruleset::Severity::Error, &game::ArenaDiagnostic::severity);
  const auto line = text::LineIndex(arenaText).positionOf(first->place.span.begin).line;
  const game::ArenaFailure failure{game::ArenaFault::InvalidFile,
                                   {std::to_string(line), messageOf(*first, translation())}};
  return refusal(codeOf(failure), messageOf(failure, translation()),
                 [&](json::Writer& out) { writeArenaDiagnostics(out.key("diagnostics"), diagnostics, arenaText); });
}

}  // namespace

std::expected<game::Round, std::string> roundWith(game::Round round, std::string_view optionsJson,
                                                  std::string_view arenaText) {
  const auto options = engine::readJson(optionsJson, [&](engine::JsonReader& reader, json::Value root) {
    return readRoundOptions(reader, root, round.table);
  });
  if (!options) return std::unexpected(refusalOf(options.error()));
  if (options->seats) {
    if (const auto refused = seatPlayers(round, *options->seats)) return std::unexpected(roundRefusal(*refused));
  }
  round.mode = options->mode;
  if (round.mode == game::Mode::Duel && round.characters.size() < 2) {
    return std::unexpected(roundRefusal(game::ArenaFailure{game::ArenaFault::LoneDuel}));
  }
  const game::LoadedArena loaded = game::loadArena(arenaText, round.table);
  if (!loaded.file) return std::unexpected(arenaRefusal(loaded.diagnostics, arenaText));
  round.file = loaded.file;
  return round;
}

void writeArenaDiagnostics(json::Writer& out, std::span<const game::ArenaDiagnostic> diagnostics,
                           std::string_view arenaText) {
  const text::LineIndex lines(arenaText);
  out.array(diagnostics, [&](const game::ArenaDiagnostic& diagnostic) {
    out.beginObject().member("severity", diagnostic.severity == ruleset::Severity::Error ? "error" : "warning");
    out.member("code", codeOf(diagnostic)).member("message", messageOf(diagnostic, translation()));
    writePlace(out, diagnostic.place, lines);
    if (diagnostic.nearest) out.member("nearest", *diagnostic.nearest);
    out.endObject();
  });
}

}  // namespace bombowa::bridge
