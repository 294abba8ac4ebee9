#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/catalogs.h"
#include "model/values.h"

// The model of grants, included only by builder code. Indexes point into the sheet that has the builder.
namespace bombowa::ruleset::builder {

/// A number on a sheet that dots and purchases change. Its value is called a rating.
struct Target {
  enum class Kind : std::uint8_t { Ability, Field, Bonus, Skill, Save };
  Kind kind = Kind::Ability;
  std::string id, label;
  std::string key;          ///< Such as "ability/grit".
  double min = 0, max = 0;  ///< The range that the sheet can store.
  bool whole = true;
  std::vector<Index> tiers;  ///< Skill and Save: the tier of each rating.
};

/// A choice that a picked entry gives the player.
struct OpenChoice {
  std::string id;  ///< Defaults to the choice's index among those of its kind.
  int count = 1, max = 1;
  std::optional<ValueRef> countFrom;
  std::vector<std::string> excludes;  ///< Choices whose answers are excluded, as "step/choice".
  bool insists = false;               ///< If true, the full count is required even when fewer options are offered.
  std::vector<Index> from;
};

struct AbilityChoice : OpenChoice {
  int amount = 0;
  bool repeats = false;
  std::optional<int> upTo, partialFrom;
};

struct TrainingChoice : OpenChoice {
  enum class Only : std::uint8_t { Any, Trained, Untrained };
  bool ofSaves = false;
  Index tier = 0;
  std::optional<Index> held;
  Only only = Only::Any;
  bool replacesDuplicates = false;
  std::vector<Index> replacementFrom;
};

struct WantedValues {
  Index filter = 0;
  std::vector<Scalar> anyOf;
};

struct Quota {
  Index filter = 0;
  Scalar value;
  int min = 0, max = 0;
};

/// Which entries of a catalog are offered, and which of them may be taken together.
struct PickRules {
  Index catalog = 0;
  std::vector<WantedValues> filters;
  std::vector<Quota> quotas;
  std::optional<Index> distinctBy, pyramidBy;
};

/// A choice of catalog entries. Its `from` is unused.
struct EntryChoice : OpenChoice {
  PickRules rules;
  std::vector<std::string> ids;  ///< If not empty, only these entries are offered.
};

struct Increase {
  Index ability = 0;
  int amount = 0;
};

struct Training {
  bool ofSave = false;
  Index skill = 0, tier = 0;
};

struct FieldSetting {
  Index field = 0;
  Scalar value;
};

struct FreeRating {
  Target target;
  int add = 0;
  std::optional<int> atLeast;
};

struct EntryAt {
  Index catalog = 0, entry = 0;
  bool operator==(const EntryAt&) const = default;
};

}  // namespace bombowa::ruleset::builder

namespace bombowa::ruleset {

/// What picking an entry in the builder gives.
struct Grants {
  std::vector<builder::Increase> increases;
  std::vector<builder::AbilityChoice> abilityChoices;
  std::vector<builder::Training> training;
  std::vector<builder::TrainingChoice> trainingChoices;
  std::vector<builder::FieldSetting> sets;
  std::vector<builder::FreeRating> ratings;
  std::vector<builder::EntryAt> entries;
  std::vector<builder::EntryChoice> entryChoices;
  std::vector<std::string> itemAccess;  ///< The items' labels.
};

}  // namespace bombowa::ruleset
