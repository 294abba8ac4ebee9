#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/values.h"

// Migration steps keep ids as text, because stored sheets may have keys that the ruleset no longer declares.

namespace bombowa::ruleset {

struct RenameStep {
  enum class Sort : std::uint8_t { Ability, Skill, Save, Field };
  Sort sort = Sort::Field;
  std::string from, to;
};

struct RouteStep {
  struct Case {
    std::vector<std::string> words;
    std::string to;
  };
  std::string route, by;
  std::vector<Case> cases;
  std::string otherwise;
  std::optional<Scalar> fallback;
};

struct SetColumnStep {
  struct Match {
    std::string column;
    std::vector<Scalar> values;
  };
  std::string list;
  std::vector<Match> where;
  std::string column;
  Scalar to;
};

struct RouteLiveStep {
  bool onTracks = false;  ///< If false, the step applies to pools.
  std::string from;
  std::vector<std::string> cases;
  std::string otherwise;
};

using MigrationStep = std::variant<RenameStep, RouteStep, SetColumnStep, RouteLiveStep>;

struct Migration {
  double from = 1;
  std::vector<MigrationStep> steps;
};

}  // namespace bombowa::ruleset
