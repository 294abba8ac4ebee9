#pragma once

#include <cstdint>

#include "builder/drafts.h"
#include "views/builder_steps.h"

namespace bombowa::view {

struct BuilderPool {
  struct Stale {
    Spread<Named> named;
    std::string step;
  };
  Spread<Named> named;
  double budget = 0, left = 0;
  /// What flaws and lowered ratings have earned. It is part of `left`.
  double credit = 0;
  double creditLimit = 0;
  /// While there are any, the pool's purchases do not apply.
  std::vector<BuilderRemark> troubles;
  /// The offers whose purchases no longer fit, those of hidden steps too.
  std::vector<Stale> stale;
};

/// Something that a pick leaves for the player to choose.
struct BuilderChoice {
  enum class Of : std::uint8_t { Abilities, Skills, Saves };
  struct Option {
    Spread<Named> named;
    std::ptrdiff_t chosen = 0;
    std::optional<BuilderRemark> refusal;
  };
  std::string id;
  /// The label of the pick.
  std::string source;
  Of of{};
  /// What each answer gets: `+1`, or a tier's label.
  std::string gives;
  /// It makes up for answers that were already trained.
  bool replacement = false;
  int wanted = 0;
  /// `refusal` is to choosing it, or choosing it once more.
  std::vector<Option> options;
};

struct BuilderStep {
  Spread<Named> named;
  /// How many things are open, and what they are.
  int badge = 0;
  std::vector<BuilderRemark> remarks;
  /// The id of the pool that pays here.
  std::optional<std::string> pool;
  std::vector<BuilderChoice> choices;
  Spread<BuilderStepBody> body;
};

struct BuilderView {
  /// Whether there are answers that `finishBuilder` has not written yet.
  bool draft = false;
  /// Answers only say how the sheet came to be, and change nothing on it.
  bool describing = false;
  std::optional<Named> profile;
  std::vector<BuilderPool> pools;
  /// Those that apply as the sheet stands.
  std::vector<BuilderStep> steps;
  /// The labels of the items that the picks let the character take later.
  std::vector<std::string> itemAccess;
  /// The sheet as finishing would leave it, without live state.
  SheetView sheet;
};

enum class BuilderStatus : std::uint8_t { None, Ready, Draft };

[[nodiscard]] BuilderView builderViewOf(const ruleset::Ruleset& rules, const engine::builder::Work& work);

}  // namespace bombowa::view
