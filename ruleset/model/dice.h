#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/values.h"

namespace bombowa::ruleset {

struct Range {
  int min = 0, max = 0;
};

struct DiceSum {
  enum class Naturals : std::uint8_t { None, Both, MaxOnly, MinOnly };
  struct OpenEnded {
    std::optional<int> high, low;
  };
  /// Two named dice, of which the higher one leads.
  struct Duality {
    std::array<std::string, 2> labels;
    bool tieIsCritical = true;
    std::string text;
  };
  /// An extra die that a check may ask for.
  struct PlotDie {
    enum class Symbol : std::uint8_t { Complication, Opportunity };
    struct Face {
      std::optional<Symbol> symbol;
      int bonus = 0;
    };
    std::string label, text;
    std::vector<Face> faces;  ///< One for each side.
  };
  /// The totals of the dice alone that are critical.
  struct NaturalTotal {
    std::optional<int> atLeast, atMost;
  };
  struct TierShift {
    int max = 1;
    std::string text;
  };
  int count = 0, sides = 0;
  std::vector<int> faces;  ///< If empty, each face is worth its number.
  bool advantage = false;
  Naturals checkNaturals = Naturals::None, saveNaturals = Naturals::None;
  std::optional<OpenEnded> openEnded;
  std::vector<int> unmodified;
  std::optional<Duality> duality;
  std::optional<PlotDie> plotDie;
  NaturalTotal naturalTotal;
  std::optional<TierShift> tierShift;
};

struct Reroll {
  std::string id;  ///< Empty for a reroll that a spend buys.
  int upTo = 1;
  bool until = false;  ///< If false, a die is rerolled only once.
};

struct DicePool {
  struct FaceRule {
    std::optional<int> from, min;
  };
  struct Botch {
    int upTo = 1;
    bool halfOrMore = false;  ///< If false, the rule is `noSuccesses`.
  };
  struct Stance : Declaration {
    bool countsBelow = false;  ///< If false, the stance counts dice above.
    std::vector<Index> skills;
  };
  struct Exact {
    std::string label;
    bool counts = false;
    std::string text;
  };
  struct Pairs {
    int from = 2;
    int successes = 3;  ///< What two such dice are worth together.
  };
  struct Hunger {
    std::string label;
    int max = 1;
    std::string text;
  };
  struct Group {
    enum class From : std::uint8_t { Ability, Skill, Gear };
    std::string label;
    From from = From::Skill;
    bool banes = true;
  };
  struct Push {
    std::string text;
  };
  int sides = 0;
  Range pool;
  bool abilityPlusAbility = false;
  int target = 0;
  Range targetRange;
  std::optional<ValueRef> targetFrom;
  std::optional<FaceRule> doubles, explode;
  std::optional<int> cancelUpTo;
  std::optional<Botch> botch;
  std::optional<int> exceptional;
  std::optional<Range> situationalDice;
  std::vector<Reroll> rerolls;
  Declared<Stance> stances;
  std::optional<Exact> exact;
  std::optional<Pairs> pairs;
  std::optional<Hunger> hunger;
  std::vector<Group> groups;
  std::optional<Push> push;

  [[nodiscard]] bool targetIsMovable() const { return targetRange.min < targetRange.max; }
  [[nodiscard]] bool hasGroup(Group::From from) const { return std::ranges::contains(groups, from, &Group::from); }
  [[nodiscard]] int mostSuccesses() const {
    const int dice = pool.max * (explode ? 2 : 1);
    return pairs ? (dice / 2 * pairs->successes) + (dice % 2) : dice * (doubles ? 2 : 1);
  }
};

struct DiceHighest {
  struct Critical {
    int count = 0, face = 0;
  };
  struct Dark {
    std::string label;
    int max = 1;
    std::string text;
    bool onlyLightDecides = false;
  };
  int sides = 0;
  Range pool;
  int keep = 0;
  bool zeroDiceFail = false;  ///< If false, an empty pool keeps the lower of two dice.
  std::optional<Critical> critical;
  std::optional<Dark> dark;
  std::optional<Range> situationalDice;
};

struct RollAgainst {
  struct CriticalRule {
    std::optional<int> from, to, pastTarget;
    std::optional<int> targetAtLeast, targetBelow;
  };
  int count = 0, sides = 0;
  bool atLeast = false;  ///< If false, the rule means "at most".
  std::vector<CriticalRule> criticalSuccess, criticalFailure;
  std::optional<int> tensMax;
};

struct SymbolPool {
  struct Symbol : Declaration {
    std::optional<Index> cancels;  ///< Set on both symbols of a pair, whichever declared it.
    std::optional<Index> counts;
    std::string text;
  };
  struct Die : Declaration {
    std::vector<std::vector<Index>> faces;  ///< The symbols on each face.
  };
  /// Dice of one role. Only `pool` and `difficulty` can have an upgrade.
  struct Share {
    Index die = 0;
    std::optional<Index> upgrade;
    int max = 0;
  };
  Declared<Symbol> symbols;
  Declared<Die> dice;
  Index successSymbol = 0;
  int needed = 0;
  Share pool, difficulty;
  bool buildsBySum = false;  ///< If false, the pool is built as `larger-upgraded`.
  std::optional<Share> boost, setback;
  std::optional<Index> criticalSuccess, criticalFailure;
  bool allowOwnUpgrade = false;
};

/// The kinds are in the same order as the alternatives of the Dice variant.
enum class DiceKind : std::uint8_t { DiceSum, DicePool, DiceHighest, RollAgainst, SymbolPool };
using Dice = std::variant<DiceSum, DicePool, DiceHighest, RollAgainst, SymbolPool>;

}  // namespace bombowa::ruleset
