#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checks/description.h"
#include "checks/request.h"
#include "dice/roll.h"

namespace bombowa::engine {

struct CheckPlan;

/// All that a roll card shows.
struct RollCard {
  CheckDescription description;
  Roll roll;
  std::optional<ruleset::Band> band;
};

/// A `[skill_check:]` tag as the reply is left with it. It has either a card or a cause.
struct CheckRecord {
  std::string tag;  ///< Brackets included.
  CheckAttributes attributes;
  Phrase digest;  ///< One line, such as "Ada Climb 8 vs 8 -> success".
  std::optional<RollCard> card;
  std::optional<CheckNotice> cause;  ///< Why nothing was rolled.
};

[[nodiscard]] CheckRecord rolledRecord(const CheckRequest& request, const CheckPlan& plan, Roll roll);
/// The request alone, with no numbers that look like a result. A final cause is written as its `reason`.
[[nodiscard]] CheckRecord requestRecord(const ruleset::Resolution& resolution, const CheckRequest& request,
                                        const CheckNotice& cause);
[[nodiscard]] CheckRecord untouchedRecord(std::string_view tag, std::string_view body, const CheckNotice& cause);

/// Whether the cause is one that a tag names as its `reason`.
[[nodiscard]] bool isFinal(const CheckNotice& cause);

}  // namespace bombowa::engine
