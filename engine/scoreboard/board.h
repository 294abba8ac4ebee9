#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scoreboard/completion.h"
#include "scoreboard/criteria/criterion.h"
#include "scoreboard/display.h"
#include "scoreboard/values/outcome.h"
#include "scoreboard/values/team_options.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

struct Context;

inline constexpr std::uint32_t kDefaultCommandLimit = 65'536;

struct BoardOptions {
  std::uint32_t commandLimit = kDefaultCommandLimit;
  std::uint64_t seed = 0;  ///< For `@r` and `sort=random`.
};

struct FunctionFile {
  std::string_view id;
  std::string_view text;
};

/// Why a function was left out. Lines and columns count from 1, columns in UTF-16 units.
struct Diagnostic {
  std::string function;
  Failure failure;
  std::uint32_t line = 1, column = 1;
};

/// A scoreboard over a world, which must outlive it. The constructor does not touch the world.
class Board {
 public:
  explicit Board(World& world, BoardOptions options = {});
  Board(const Board&) = delete;
  Board(Board&&) = delete;
  Board& operator=(const Board&) = delete;
  Board& operator=(Board&&) = delete;
  ~Board();

  // Commands

  /// Runs it as the first player, or with no executor if nobody is online.
  Outcome run(std::string_view command, Language language = Language::English);
  /// Runs it as that entity, where it stands. `afterEachRun` is not told.
  Outcome runAs(const Entity& executor, std::string_view command, Language language = Language::English);
  [[nodiscard]] Completion complete(std::string_view typed) const;
  /// Adds or replaces functions, and returns the reasons for those that it left out.
  std::vector<Diagnostic> define(std::span<const FunctionFile> files);
  /// For each function whose latest text was left out.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const;
  /// The ids, in order, that some function calls and no text was given for. Such a call fails in silence.
  [[nodiscard]] std::vector<std::string_view> missingFunctions() const;
  /// Called after each `run`, when the board may be used again. For rules that follow scores.
  void afterEachRun(std::function<void()> listener);

  // Events. Each is cheap enough for every tick.

  /// Adds to every objective that counts this criterion.
  void record(std::string_view player, const Criterion& criterion, std::int32_t amount = 1);
  /// The same for a caller's own text, which it checks. It counts as a run.
  std::optional<Failure> recordByName(std::string_view player, std::string_view criterion, std::int32_t amount);
  /// Writes all six read-only criteria, as when a player joins or a round starts.
  void join(std::string_view player, const Vitals& vitals);
  /// Writes those that differ from the last report, so what `record` added to the others stays.
  void report(std::string_view player, const Vitals& vitals);
  /// Raises all that a kill counts for both sides, but for achievements, and then does `recordDeath`.
  /// Either may have left the world already.
  void recordKill(const Entity& killer, const Entity& victim);
  /// Counts and announces a player's death, or forgets a creature. `killer` is only named.
  void recordDeath(const Entity& victim, const Entity* killer = nullptr);
  /// Drops the scores, team and tags of a creature that has gone.
  void forget(EntityId creature);
  /// A twentieth of a second of play, by which effects run out.
  void passTick();
  void endEffects();

  // Scores, without command text

  /// False if the name is taken.
  bool addObjective(std::string_view name, const Criterion& criterion);
  [[nodiscard]] std::optional<std::int32_t> score(std::string_view holder, std::string_view objective) const;
  /// In order of name. This and `scores` are valid until the next command.
  [[nodiscard]] std::vector<std::string_view> objectives() const;
  /// Each holder that has one, in order of name.
  [[nodiscard]] std::vector<std::pair<std::string_view, std::int32_t>> scores(std::string_view objective) const;
  /// False if there is no such objective, or it is read-only.
  bool setScore(std::string_view holder, std::string_view objective, std::int32_t value);
  void resetScore(std::string_view holder, std::string_view objective);

  // What to show. An empty viewer is the first player.

  /// Null off any team. Two entities are team-mates when these are equal. Valid until the next command.
  [[nodiscard]] const TeamOptions* teamOf(const Entity& entity) const;
  [[nodiscard]] bool invisible(const Entity& entity) const;
  [[nodiscard]] Sight sight(const Entity& entity, std::string_view viewer = {}) const;
  /// The latest few that the viewer was told, oldest first.
  [[nodiscard]] std::vector<DeathMessage> deathMessages(std::string_view viewer = {}) const;
  [[nodiscard]] std::optional<Sidebar> sidebar(std::string_view viewer = {}) const;
  /// The only part of the display that follows positions.
  [[nodiscard]] std::vector<NameTag> nameTags(std::string_view viewer = {}) const;
  [[nodiscard]] Display display(std::string_view viewer = {}) const;
  /// Grows whenever a score, team or slot may have changed.
  [[nodiscard]] std::uint32_t revision() const;

 private:
  /// A text that does not parse leaves nothing to call, not even an earlier one.
  std::optional<Diagnostic> load(const std::string& id, std::string_view source);
  Outcome runIn(const Context& context, std::string_view command, Language language);
  void notify() const;
  /// As the world spells the name.
  [[nodiscard]] std::string_view viewerOrFirst(std::string_view viewer) const;

  World* world_;
  std::uint32_t commandLimit_;
  std::unique_ptr<State> state_;
  std::vector<Diagnostic> diagnostics_;
  std::size_t footprint_ = 0;  // of all functions
  std::function<void()> afterEachRun_;
};

}  // namespace bombowa::scoreboard
