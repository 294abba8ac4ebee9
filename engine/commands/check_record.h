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

/// The details of a rolled check, which the page shows as a card.
struct RollCard {
  CheckDescription description;
  Roll roll;
  std::optional<ruleset::Band> band;
};

/// The rewritten `[skill_check:]` tag that replaces the original in a reply. Either `card` or `cause` is set.
struct CheckRecord {
  std::string tag;  ///< Brackets included.
  CheckAttributes attributes;
  Phrase digest;  ///< A one-line summary, such as "Ada Climb 8 vs 8 -> success".
  std::optional<RollCard> card;
  std::optional<CheckNotice> cause;  ///< Why nothing was rolled.
};

[[nodiscard]] CheckRecord rolledRecord(const CheckRequest& request, const CheckPlan& plan, Roll roll);
/// Makes the record of a check that was not rolled. It repeats the request without any numbers that look like a result,
/// and gives the cause as `reason` if isFinal() accepts it.
[[nodiscard]] CheckRecord requestRecord(const ruleset::Resolution& resolution, const CheckRequest& request,
                                        const CheckNotice& cause);
[[nodiscard]] CheckRecord untouchedRecord(std::string_view tag, std::string_view body, const CheckNotice& cause);

/// Whether this cause of not rolling is written into the tag as its `reason`.
[[nodiscard]] bool isFinal(const CheckNotice& cause);

}  // namespace bombowa::engine
