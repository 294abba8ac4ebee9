#include "scoreboard/display.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "scoreboard/run/state.h"
#include "scoreboard/values/uuid.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::scoreboard {
namespace {

constexpr double kBelowNameBlocks = 10;
constexpr int kHeartsInARow = 10;

const Team* teamOf(const Holder* holder) { return holder == nullptr ? nullptr : holder->team; }

std::optional<std::int32_t> valueOf(const Holder* holder, const Objective* objective) {
  return holder == nullptr || objective == nullptr ? std::nullopt : holder->valueIn(*objective);
}

const Objective* sidebarObjective(const State& state, std::string_view viewer) {
  const Team* team = teamOf(state.holders().find(viewer));
  const Objective* own =
      team != nullptr && team->options.color ? state.shownIn(kFirstTeamSlot + *team->options.color) : nullptr;
  return own != nullptr ? own : state.shownIn(kSidebarSlot);
}

struct Ranked {
  std::int32_t value = 0;
  std::string lowerName;
  const Holder* holder = nullptr;

  [[nodiscard]] bool comesBefore(const Ranked& other) const {
    return std::tie(other.value, lowerName, holder->name) < std::tie(value, other.lowerName, other.holder->name);
  }
};

/// Finds the highest scores in one pass, without sorting all holders.
std::vector<Ranked> topRows(const State& state, const Objective& objective) {
  std::vector<Ranked> top;
  state.holders().forEach([&](const Holder& holder) {
    const auto value = holder.valueIn(objective);
    if (!value || holder.name.starts_with('#')) return;
    if (top.size() == kSidebarRows && *value < top.back().value) return;
    Ranked row{.value = *value,
               .lowerName = text::isAscii(holder.name) ? text::asciiLower(holder.name) : text::lowercase(holder.name),
               .holder = &holder};
    const auto place = std::ranges::upper_bound(top, row, &Ranked::comesBefore);
    top.insert(place, std::move(row));
    if (top.size() > kSidebarRows) top.pop_back();
  });
  return top;
}

std::optional<Hearts> heartsFor(std::int32_t halves) {
  if (halves < 0 || halves > 2 * kMaxHearts) return std::nullopt;
  return Hearts{.full = halves / 2, .half = halves % 2, .empty = std::max(0, kHeartsInARow - ((halves + 1) / 2))};
}

}  // namespace

std::optional<Sidebar> sidebarFor(const State& state, std::string_view viewer) {
  const Objective* objective = sidebarObjective(state, viewer);
  if (objective == nullptr) return std::nullopt;
  Sidebar sidebar{.title = objective->displayName};
  for (const Ranked& row : topRows(state, *objective)) {
    const Holder& holder = *row.holder;
    sidebar.rows.push_back({.holder = holder.name, .name = shownName(holder.name, holder.team), .value = row.value});
  }
  return sidebar;
}

std::vector<ListRow> playerList(const State& state, const World& world) {
  const Objective* objective = state.shownIn(kListSlot);
  bool worthShowing = objective != nullptr;
  std::vector<ListRow> rows;
  for (const Entity& player : world.players()) {
    const Holder* holder = state.findHolder(player);
    worthShowing = worthShowing || teamOf(holder) != nullptr;
    const auto value = valueOf(holder, objective);
    rows.push_back({.holder = std::string(player.name),
                    .name = shownName(player.name, teamOf(holder)),
                    .value = value,
                    .hearts = value && objective->hearts ? heartsFor(*value) : std::nullopt});
  }
  if (!worthShowing) rows.clear();
  return rows;
}

Sight sightOf(const State& state, const Entity& entity, std::string_view viewer) {
  if (!state.invisibility().covers(entity.id)) return Sight::Plain;
  const Team* team = state.teamOf(entity);
  const bool friendly =
      team != nullptr && team->options.seeFriendlyInvisibles && team == teamOf(state.holders().find(viewer));
  // The view is top-down, so an invisible player must still see themselves to play.
  if (friendly || (entity.isPlayer() && entity.name == viewer)) return Sight::Translucent;
  return state.invisibility().showsParticles(entity.id) ? Sight::ParticlesOnly : Sight::Nothing;
}

std::vector<DeathMessage> deathMessagesFor(const State& state, std::string_view viewer) {
  std::vector<DeathMessage> told;
  for (const DeathMessage& message : state.deathMessages()) {
    if (!message.readers || std::ranges::contains(*message.readers, viewer)) told.push_back(message);
  }
  return told;
}

std::vector<NameTag> nameTagsFor(const State& state, const World& world, std::string_view viewer) {
  const Objective* belowName = state.shownIn(kBelowNameSlot);
  std::vector<Entity> entities = world.players();
  const auto self = std::ranges::find(entities, viewer, &Entity::name);
  const std::optional<Position> eye = self == entities.end() ? std::nullopt : std::optional(self->position);
  if (state.teams().size() > 0) world.listCreatures(entities);
  const Team* viewerTeam = teamOf(state.holders().find(viewer));

  std::vector<NameTag> tags;
  for (const Entity& entity : entities) {
    if (tags.size() == kMaxNameTags) break;
    const Holder* holder = state.findHolder(entity);
    const Team* team = teamOf(holder);
    const bool scored = belowName != nullptr && entity.isPlayer() && entity.name != viewer;
    const bool visible = team == nullptr ? scored : shownTo(team->options.nametagVisibility, team == viewerTeam);
    if (!visible || !entity.alive || sightOf(state, entity, viewer) > Sight::Translucent) continue;

    NameTag& tag = tags.emplace_back(NameTag{.entity = entity.id,
                                             .holder = holderNameOf(entity),
                                             .name = shownName(entity.name, team),
                                             .position = entity.position});
    const bool near = eye && squaredDistance(*eye, entity.position) <= kBelowNameBlocks * kBelowNameBlocks;
    if (scored && near && !entity.sneaking) {
      tag.below = RichText(std::to_string(valueOf(holder, belowName).value_or(0)) + " ");
      tag.below->append(belowName->displayName);
    }
  }
  return tags;
}

}  // namespace bombowa::scoreboard
