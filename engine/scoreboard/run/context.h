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

/// A score that waits for the command's result. Forks share earlier stores, so these form chains.
struct Store {
  Holder* holder = nullptr;
  const ObjectiveName* objective = nullptr;  ///< By name, since the command may remove it.
  std::uint32_t previous = kNoStore;
  bool successOnly = false;
};

}  // namespace bombowa::scoreboard
