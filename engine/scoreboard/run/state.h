#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "random/random.h"
#include "scoreboard/criteria/criterion.h"
#include "scoreboard/model/records.h"
#include "scoreboard/model/registry.h"
#include "scoreboard/syntax/command.h"
#include "scoreboard/values/death_message.h"
#include "scoreboard/values/invisibility.h"
#include "scoreboard/values/slots.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

inline constexpr std::size_t kMaxHolders = 1'000'000;
inline constexpr std::size_t kMaxScores = 10'000'000;
inline constexpr std::size_t kMaxTextBytes = std::size_t{64} << 20;

/// All that a scoreboard knows.
class State {
 public:
  explicit State(std::uint64_t seed) : random_(seed) {}

  [[nodiscard]] const Registry<Objective>& objectives() const { return objectives_; }
  /// The name must be free.
  Objective& addObjective(std::string_view name, const Criterion& criterion);
  void removeObjective(Objective& objective);

  [[nodiscard]] const Registry<Team>& teams() const { return teams_; }
  /// The name must be free.
  Team& addTeam(std::string_view name);
  void removeTeam(Team& team);
  /// Returns how many members it had.
  std::size_t emptyTeam(const Team& team);

  [[nodiscard]] const Registry<Holder>& holders() const { return holders_; }
  [[nodiscard]] Holder* findHolder(const Entity& entity) const;
  [[nodiscard]] const Team* teamOf(const Entity& entity) const;
  /// Makes a blank record if there is none. A holder's address lasts until the next `sweep`.
  Holder& holder(std::string_view name);
  [[nodiscard]] std::size_t scoreCount() const { return scoreCount_; }
  void listTracked(std::vector<Holder*>& out);
  /// Unsets one score or, with no objective, all. A holder that has none left is no longer tracked.
  void reset(Holder& holder, const Objective* objective = nullptr);
  /// Call it after taking something from a holder.
  void mayBeBlank(Holder& holder);
  /// Drops its scores and its team. It keeps its tags until it is forgotten.
  void bury(EntityId creature);
  void forget(EntityId creature);
  /// Frees the holders that have nothing left. Never in the middle of a command.
  void sweep();

  /// Of all names, tags, titles, prefixes and suffixes. The three below keep the count.
  [[nodiscard]] std::size_t textBytes() const;
  void rewrite(RichText& kept, RichText text);
  /// Each tells whether it changed anything.
  bool tag(Holder& holder, const std::string& tag);
  bool untag(Holder& holder, const std::string& tag);

  [[nodiscard]] Invisibility& invisibility() { return invisibility_; }
  [[nodiscard]] const Invisibility& invisibility() const { return invisibility_; }
  /// The latest few, oldest first.
  [[nodiscard]] const std::deque<DeathMessage>& deathMessages() const { return deathMessages_; }
  void announce(DeathMessage message);

  [[nodiscard]] const Objective* shownIn(std::size_t slot) const { return slots_.at(slot); }
  void show(std::size_t slot, const Objective* objective) { slots_.at(slot) = objective; }

  /// Adds to the objectives that count it. For a read-only one, to the value that they all show.
  void record(std::string_view holderName, const Criterion& criterion, std::int32_t amount);
  void assign(std::string_view holderName, const Criterion& criterion, std::int32_t value);
  void reportVitals(std::string_view player, const Vitals& vitals, bool joining);
  [[nodiscard]] std::int32_t levelOf(std::string_view player) const;

  [[nodiscard]] Registry<Function>& functions() { return functions_; }
  [[nodiscard]] const Registry<Function>& functions() const { return functions_; }
  [[nodiscard]] Random& random() { return random_; }

  [[nodiscard]] std::uint32_t revision() const { return revision_; }
  void touch() { ++revision_; }

 private:
  struct VitalValue {
    std::int32_t reported = 0;
    std::int32_t current = 0;  ///< What was reported, and what `record` has added since.
  };
  using PlayerVitals = std::array<VitalValue, kVitalCount>;

  PlayerVitals& vitalsOf(std::string_view player);

  Registry<Objective> objectives_;
  Registry<Team> teams_;
  Registry<Holder> holders_;
  Registry<Function> functions_;
  std::unordered_map<std::string, std::vector<const Objective*>> byCriterion_;
  std::unordered_map<EntityId, Holder*> byCreature_;  // spares selectors the spelling of each UUID
  std::map<std::string, PlayerVitals, std::less<>> vitals_;
  std::vector<Holder*> awaitingSweep_;
  std::array<const Objective*, kSlotCount> slots_{};
  Random random_;
  Invisibility invisibility_;
  std::deque<DeathMessage> deathMessages_;
  std::size_t scoreCount_ = 0;
  std::size_t tagAndTitleBytes_ = 0;
  std::uint32_t revision_ = 0;
};

}  // namespace bombowa::scoreboard
