#pragma once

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
  int count = 0, sides = 0;
  std::vector<int> faces;  ///< Empty: each face is worth its number.
  bool advantage = false;
  Naturals checkNaturals = Naturals::None, saveNaturals = Naturals::None;
  std::optional<OpenEnded> openEnded;
  std::vector<int> unmodified;
};

struct Reroll {
  std::string id;  ///< Empty on one that a spend buys.
  int upTo = 1;
  bool until = false;  ///< Otherwise once.
};

struct DicePool {
  struct FaceRule {
    std::optional<int> from, min;
  };
  struct Botch {
    int upTo = 1;
    bool halfOrMore = false;  ///< Otherwise `noSuccesses`.
  };
  struct Stance : Declaration {
    bool countsBelow = false;  ///< Otherwise above.
    std::vector<Index> skills;
  };
  struct Exact {
    std::string label;
    bool counts = false;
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

  [[nodiscard]] bool targetIsMovable() const { return targetRange.min < targetRange.max; }
  [[nodiscard]] int mostSuccesses() const { return pool.max * (explode ? 2 : 1) * (doubles ? 2 : 1); }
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
  bool zeroDiceFail = false;  ///< Otherwise the lower of two.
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
  bool atLeast = false;  ///< Otherwise at most.
  std::vector<CriticalRule> criticalSuccess, criticalFailure;
  std::optional<int> tensMax;
};

struct SymbolPool {
  struct Symbol : Declaration {
    std::optional<Index> cancels;  ///< Set on both of a pair, whichever declared it.
    std::optional<Index> counts;
    std::string text;
  };
  struct Die : Declaration {
    std::vector<std::vector<Index>> faces;  ///< The symbols on each.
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
  bool buildsBySum = false;  ///< Otherwise `larger-upgraded`.
  std::optional<Share> boost, setback;
  std::optional<Index> criticalSuccess, criticalFailure;
  bool allowOwnUpgrade = false;
};

/// In the order of Dice's alternatives.
enum class DiceKind : std::uint8_t { DiceSum, DicePool, DiceHighest, RollAgainst, SymbolPool };
using Dice = std::variant<DiceSum, DicePool, DiceHighest, RollAgainst, SymbolPool>;

}  // namespace bombowa::ruleset
