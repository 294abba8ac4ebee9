#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scoreboard/values/death_message.h"
#include "scoreboard/values/rich_text.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

class State;

inline constexpr std::size_t kSidebarRows = 15;
inline constexpr std::size_t kMaxNameTags = 100;
inline constexpr int kMaxHearts = 20;

struct SidebarRow {
  std::string holder;
  RichText name;
  std::int32_t value = 0;
};

struct Sidebar {
  RichText title;
  std::vector<SidebarRow> rows;
};

struct Hearts {
  int full = 0, half = 0, empty = 0;
  bool operator==(const Hearts&) const = default;
};

struct ListRow {
  std::string holder;
  RichText name;
  std::optional<std::int32_t> value;
  std::optional<Hearts> hearts;  ///< Drawn in place of the value. Absent past `kMaxHearts`.
};

struct NameTag {
  EntityId entity = 0;
  std::string holder;
  RichText name;
  std::optional<RichText> below;
  Position position;
};

/// How much of an entity a viewer sees.
enum class Sight : std::uint8_t { Plain, Translucent, ParticlesOnly, Nothing };

/// What one player sees. All of it is empty until a slot or a team is set.
struct Display {
  std::optional<Sidebar> sidebar;
  std::vector<ListRow> list;
  std::vector<NameTag> nameTags;
};

[[nodiscard]] std::optional<Sidebar> sidebarFor(const State& state, std::string_view viewer);
[[nodiscard]] std::vector<ListRow> playerList(const State& state, const World& world);
[[nodiscard]] Sight sightOf(const State& state, const Entity& entity, std::string_view viewer);
[[nodiscard]] std::vector<DeathMessage> deathMessagesFor(const State& state, std::string_view viewer);
[[nodiscard]] std::vector<NameTag> nameTagsFor(const State& state, const World& world, std::string_view viewer);

}  // namespace bombowa::scoreboard
