#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/declared.h"
#include "text/span.h"

// Throughout the model, a whole number is an `int` if the format bounds it, and a `double` if not. An optional text
// that may not be empty is stored as an empty string when absent.

namespace bombowa::ruleset {

using Scalar = std::variant<double, bool, std::string>;

/// What every named thing has. `where` is its id in the source text.
struct Declaration {
  std::string id;
  std::string label;
  text::Span where;
};

enum class Rounding : std::uint8_t { Down, Up, Nearest };

struct Step {
  double threshold = 0;
  double value = 0;
};
/// A table of thresholds. It is never empty, and the thresholds rise strictly.
using StepTable = std::vector<Step>;

struct ListSum {
  struct Where {
    Index column = 0;
    Scalar equals;
  };
  Index list = 0;
  std::optional<Index> column;  ///< If absent, the rows are counted.
  std::optional<Index> onlyWhen;
  std::optional<Where> where;
};

/// A reference to the stats of held items. Its indexes point into Ruleset::items.
struct ItemStat {
  enum class From : std::uint8_t { Worn, Carried, All };
  enum class Pick : std::uint8_t { Sum, Max, Min, Count };
  From from = From::Worn;
  Pick pick = Pick::Sum;
  std::optional<Index> stat, slot, category, tag;
  double fallback = 0;
};

enum class RefKind : std::uint8_t {
  Const,
  Field,
  Derived,
  AbilityScore,
  AbilityMod,
  AbilityModFromField,
  SkillMod,
  SaveMod,
  ListSum,
  LivePool,
  LiveTrack,
  ItemStat,
};

enum class TrackRead : std::uint8_t { Value, Filled, Remaining, Penalty };

/// A number read from a sheet.
struct ValueRef {
  RefKind kind = RefKind::Const;
  TrackRead read = TrackRead::Value;         ///< LiveTrack only.
  Index index = 0;                           ///< Into the sheet's fields, derived, abilities, ..., as `kind` says.
  double constant = 0;                       ///< Const only.
  text::Span where;                          ///< The range of the reference's value in the source text.
  std::shared_ptr<const ListSum> listSum;    ///< ListSum only.
  std::shared_ptr<const ItemStat> itemStat;  ///< ItemStat only.
};

/// Hidden while the subject holds one of `values`, or, when `negated`, none of them.
struct HideWhen {
  Index subject = 0;  ///< A field, or a derived value if `onDerived`. Only live text can use a derived value.
  bool onDerived = false;
  bool negated = false;
  std::vector<Scalar> values;
};

/// One value of an enum or of a live state.
struct Choice {
  std::string value;
  std::string label;  ///< The value itself where the file gives no label.
};

}  // namespace bombowa::ruleset
