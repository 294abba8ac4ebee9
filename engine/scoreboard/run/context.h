#pragma once

#include <cstdint>
#include <optional>

#include "scoreboard/model/records.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

inline constexpr std::uint32_t kNoStore = UINT32_MAX;

/// Who runs a command, and where.
struct Context {
  Position position;
  std::optional<EntityId> executor;
  std::uint32_t lastStore = kNoStore;
};

/// The score that `execute store` will write the result to. Stores form chains, because forks share earlier ones.
struct Store {
  Holder* holder = nullptr;
  const ObjectiveName* objective = nullptr;  ///< By name, since the command may remove it.
  std::uint32_t previous = kNoStore;
  bool successOnly = false;
};

}  // namespace bombowa::scoreboard
