#pragma once

#include <string_view>
#include <vector>

#include "checks/dice_setup.h"
#include "checks/notice.h"

namespace bombowa::engine {

/// Where a check is rolled otherwise than its writer may expect. `heeded` are the attributes that its dice took.
[[nodiscard]] std::vector<CheckNotice> rollNotices(const CheckSetting& setting, bool boughtSomething,
                                                   std::vector<std::string_view> heeded);

}  // namespace bombowa::engine
