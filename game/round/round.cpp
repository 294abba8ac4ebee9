#include "round/round.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "arena_file/load_arena.h"
#include "health/classic.h"
#include "report/arguments.h"
#include "round/messages.h"
#include "scoreboard/values/accents.h"

namespace bombowa::game {
namespace {

/// The name with the first number from `number` up for which `isTaken` is false. 1 is left unwritten.
std::string numbered(std::string_view name, std::size_t number, const auto& isTaken) {
  for (;; ++number) {
    std::string candidate = std::string(name) + (number > 1 ? std::to_string(number) : "");
    if (!isTaken(candidate)) return candidate;
  }
}

/// Adds a guest to the table, or reuses one who is still there from an earlier round.
engine::Result<std::size_t> seatGuest(Round& round, std::span<const Seat> seats) {
  const std::string name = numbered(kClassicPlayer, round.characters.size() + 1, [&](const std::string& candidate) {
    const auto place = round.table.find(candidate);
    return place && (std::ranges::contains(seats, Seat{*place}) || std::ranges::contains(round.characters, *place));
  });
  if (auto place = round.table.find(name)) return place;
  return round.table.addCharacter({.name = name}).transform([&] { return round.table.state().characters.size() - 1; });
}

}  // namespace

Round plainRound(engine::Table table, std::size_t mostPlayers) {
  if (table.state().characters.empty()) std::ignore = table.addCharacter({.name = std::string{kClassicPlayer}});
  std::vector<std::size_t> characters(std::min(table.state().characters.size(), mostPlayers));
  std::iota(characters.begin(), characters.end(), 0);
  auto file = loadArena("", table).file;
  const std::size_t count = characters.size();
  return {
      .table = std::move(table), .file = std::move(file), .characters = std::move(characters), .usualPlayers = count};
}

std::optional<engine::Failure> seatPlayers(Round& round, std::span<const Seat> seats) {
  if (seats.empty() || seats.size() > kMaxPlayers) {
    return engine::Failure{fault::kPlayerCount(std::to_string(kMaxPlayers))};
  }
  const auto& seated = round.table.state().characters;
  round.characters.clear();
  for (const Seat& seat : seats) {
    const auto found = seat ? round.table.checkPlace(*seat).transform([&] { return *seat; }) : seatGuest(round, seats);
    if (!found) return found.error();
    const std::size_t place = *found;
    if (std::ranges::contains(round.characters, place)) {
      return engine::Failure{fault::kPlayerTwice(quoted(seated[place].name))};
    }
    round.characters.push_back(place);
  }
  return std::nullopt;
}

std::vector<std::string> holderNames(const Round& round) {
  std::vector<std::string> names;
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::contains(names, scoreboard::composed(name), scoreboard::composed);
  };
  for (const std::size_t place : round.characters) {
    names.push_back(numbered(round.table.state().characters[place].name, 1, isTaken));
  }
  return names;
}

Round withoutHooks(Round round) {
  auto file = std::make_shared<ArenaFile>(*round.file);
  file->hooks = {};
  file->clockHooks.clear();
  file->timers.clear();
  round.file = std::move(file);
  return round;
}

}  // namespace bombowa::game
