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
  /// The points earned by flaws and lowered ratings. They are included in `left`.
  double credit = 0;
  double creditLimit = 0;
  /// The pool's problems. While it has any, its purchases do not apply.
  std::vector<BuilderRemark> troubles;
  /// The offers with purchases that are no longer valid, including those in hidden steps.
  std::vector<Stale> stale;
};

/// A further choice that the player must make because of a picked catalog entry or a `trained` step.
struct BuilderChoice {
  enum class Of : std::uint8_t { Abilities, Skills, Saves, Entries };
  struct Option {
    Spread<Named> named;
    std::ptrdiff_t chosen = 0;
    std::optional<BuilderRemark> refusal;
    /// A catalog entry's summary. Otherwise empty.
    std::string summary;
  };
  std::string id;
  /// The label of the picked entry or the step that gives this choice.
  std::string source;
  Of of{};
  /// What each chosen option gets: `+1`, or a tier's label. In a choice of entries, the catalog's label.
  std::string gives;
  /// Whether this choice makes up for skills or saves that were already trained.
  bool replacement = false;
  int wanted = 0;
  /// The options. An option's `refusal` says why it cannot be chosen, or chosen once more.
  std::vector<Option> options;
};

struct BuilderStep {
  Spread<Named> named;
  /// How many things are unfinished in this step. `remarks` says what they are.
  int badge = 0;
  std::vector<BuilderRemark> remarks;
  /// The id of the point pool that pays for this step's purchases.
  std::optional<std::string> pool;
  std::vector<BuilderChoice> choices;
  Spread<BuilderStepBody> body;
};

struct BuilderView {
  /// Whether there are answers that `finishBuilder` has not written yet.
  bool draft = false;
  /// Whether the answers only describe how an existing sheet was made. They then change nothing on it.
  bool describing = false;
  std::optional<Named> profile;
  std::vector<BuilderPool> pools;
  /// The steps that apply to the sheet as it is now.
  std::vector<BuilderStep> steps;
  /// The labels of the items that the picked entries let the character take later.
  std::vector<std::string> itemAccess;
  /// The sheet that `finishBuilder` would produce, without live state.
  SheetView sheet;
};

enum class BuilderStatus : std::uint8_t { None, Ready, Draft };

[[nodiscard]] BuilderView builderViewOf(const ruleset::Ruleset& rules, const engine::builder::Work& work);

}  // namespace bombowa::view
