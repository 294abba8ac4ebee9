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
/// `dc=`, else the named step's number.
[[nodiscard]] std::optional<double> askedDifficulty(const ruleset::Resolution& resolution, const CheckRequest& request);
/// The asked difficulty, or why there is none to roll against.
[[nodiscard]] std::expected<int, CheckNotice> usableDifficulty(const ruleset::Resolution& resolution,
                                                               const CheckRequest& request);

}  // namespace bombowa::engine
