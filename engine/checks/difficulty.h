#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "checks/notice.h"
#include "checks/request.h"
#include "model/resolution.h"

namespace bombowa::engine {

[[nodiscard]] std::vector<std::string> stepLabels(const ruleset::Resolution& resolution);
/// The step that `difficulty=` names. Null unless exactly one has that label.
[[nodiscard]] const ruleset::LadderStep* namedStep(const ruleset::Resolution& resolution, std::string_view label);
/// The requested difficulty: `dc=`, or else the number of the named ladder step.
[[nodiscard]] std::optional<double> askedDifficulty(const ruleset::Resolution& resolution, const CheckRequest& request);
/// The requested difficulty, or the reason why the check cannot be rolled against it.
[[nodiscard]] std::expected<int, CheckNotice> usableDifficulty(const ruleset::Resolution& resolution,
                                                               const CheckRequest& request);

}  // namespace bombowa::engine
