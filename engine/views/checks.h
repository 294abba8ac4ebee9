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
using DieMark = engine::DieMark;
using Die = engine::ThrownDie;

enum class SubjectKind : std::uint8_t { Ability, Skill, Save, Row };

/// Something that a tag's record leaves unsaid.
struct CheckNotice {
  Spread<Cause> cause;
  /// The names and numbers in the message.
  std::vector<std::string> arguments;
};

/// All of one roller's check but the dice.
struct CheckSetup {
  DiceKind kind{};
  std::string who;
  engine::Subject::Kind subject{};
  std::string label;
  std::vector<NumberPart> parts;
  /// The sum of `parts`: a modifier, a count of dice, or in `roll-against` the target.
  double number = 0;
  /// As the record has it: what the total is measured against, or in `symbol-pool` the count of opposing dice.
  double dc = 0;
  /// What each die must reach, in `dice-pool`.
  std::optional<int> threshold;
  /// The label of the ladder step that was named. Otherwise empty.
  std::string step;
  /// The label of the override in force. Otherwise empty.
  std::string override;
  std::vector<CheckNotice> notices;
};

struct Band {
  Spread<Named> named;
  std::string text;
  bool success = false;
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
  /// A symbol pool's criticals, which stand beside its result.
  Marked marked;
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
  Spread<CheckSetup> setup;
  Chances odds;
  /// Best first. Empty without outcome bands.
  std::vector<BandChance> bands;
  /// The chance of each of a symbol pool's criticals.
  Marked marked;
};

struct Forecast {
  /// What `table.odds` gives.
  Record<double> odds;
  /// Why nothing would be rolled.
  std::optional<CheckNotice> cause;
  /// One, or each member of a group who may try.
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
