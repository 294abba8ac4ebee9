#pragma once

#include <cstdint>
#include <expected>

#include "checks/menu.h"
#include "commands/check_record.h"
#include "odds/forecast.h"
#include "views/vocabulary.h"

namespace bombowa::view {

using CheckResult = SnakeCase<engine::CheckResult>;
using DiceKind = ruleset::DiceKind;
using NumberPart = engine::NumberPart;
using CheckInfluence = engine::CheckInfluence;
using DieMark = engine::DieMark;
using Die = engine::ThrownDie;
using DiceGroup = engine::ThrownGroup;
using RollSign = engine::RollSign;

enum class SubjectKind : std::uint8_t { Ability, Skill, Save, Row };

/// A message about a check that its rewritten tag does not give, such as that an attribute was ignored.
struct CheckNotice {
  Spread<Cause> cause;
  /// The names and numbers in the message.
  std::vector<std::string> arguments;
};

/// How one roller's check is set up before the dice are thrown.
struct CheckSetup {
  DiceKind kind{};
  std::string who;
  engine::Subject::Kind subject{};
  std::string label;
  std::vector<NumberPart> parts;
  /// What the roller's conditions, levels and items do to the check. Their numbers are among `parts` too.
  std::vector<CheckInfluence> influences;
  /// The sum of `parts`: a modifier, a count of dice, or in `roll-against` the target.
  double number = 0;
  /// The `dc` of the rewritten tag: what the total is compared with, or in `symbol-pool` the number of opposing dice.
  double dc = 0;
  /// What each die must reach, in `dice-pool`.
  std::optional<int> threshold;
  /// The label of the difficulty step that the check named. Empty if it named none.
  std::string step;
  /// The label of the resolution override that applies. Empty if none does.
  std::string override;
  /// The successes that `spend` bought. They count towards the total, and no die shows them.
  int boughtSuccesses = 0;
  std::vector<CheckNotice> notices;
};

struct Band {
  Spread<Named> named;
  std::string text;
  bool success = false;
};

/// Something that a roll shows besides its result.
struct Sign {
  RollSign kind{};
  /// The ruleset's name for the die that shows it. Empty for a tie.
  std::string label;
};

struct RollCard {
  struct Marked {
    bool success = false, failure = false;
  };
  Spread<CheckSetup> setup;
  std::vector<Die> dice;
  double total = 0;
  CheckResult result{};
  std::optional<Band> band;
  /// A symbol pool's critical success and failure, which are separate from `result`.
  Marked marked;
  std::vector<Sign> signs;
  /// The bands by which `shift` really moved the result. Positive is better.
  int shift = 0;
  std::vector<DiceGroup> groups;
  /// How many dice a push threw again. `null` if this roll is not a push.
  std::optional<int> pushed;
};

struct RollerForecast {
  struct Chances {
    double critical_success = 0, success = 0, failure = 0, critical_failure = 0;
  };
  struct BandChance {
    Spread<Band> band;
    double chance = 0;
  };
  struct Marked {
    double success = 0, failure = 0;
  };
  struct SignChance {
    Spread<Sign> sign;
    /// The chance that the roll shows this sign.
    double chance = 0;
    /// The chance that it shows this sign and succeeds.
    double withSuccess = 0;
  };
  Spread<CheckSetup> setup;
  Chances odds;
  /// The chance of each outcome band, best first. Empty if the ruleset has no bands.
  std::vector<BandChance> bands;
  /// The chances of a symbol pool's critical success and critical failure.
  Marked marked;
  /// The signs that this roll's dice have.
  std::vector<SignChance> signs;
  /// The chances after this roll is pushed, whatever it shows at first. `null` if it cannot be pushed.
  std::optional<Chances> ifPushed;
};

struct Forecast {
  /// The chance of each result, as `table.odds` returns it.
  Record<double> odds;
  /// Why the check would not be rolled. `null` if it would be.
  std::optional<CheckNotice> cause;
  /// The single roller, or each member of a group who may roll.
  std::vector<RollerForecast> rollers;
};

/// What a character can be asked to roll. Merge a subject's `request` with a step's to make a check.
struct CheckMenu {
  struct Subject {
    struct Request {
      std::string skill;
    };
    SubjectKind kind{};
    std::string label;
    Request request;
  };
  struct Step {
    std::string label;
    int dc = 0;
    Record<std::string> request;
  };
  DiceKind kind{};
  std::vector<Subject> subjects;
  std::vector<Step> ladder;
};

[[nodiscard]] RollCard rollCardOf(const engine::RollCard& card);
[[nodiscard]] Forecast forecastOf(const std::expected<engine::Forecast, engine::CheckNotice>& forecast);
[[nodiscard]] CheckMenu checkMenuOf(const ruleset::Ruleset& rules, const engine::Sheet* sheet);

}  // namespace bombowa::view
