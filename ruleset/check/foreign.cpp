#include "check/foreign.h"

#include <algorithm>
#include <array>

#include "check/messages.h"
#include "format/format.h"

namespace bombowa::ruleset {

bool refuseForeignDocument(json::Value root, Findings& findings) {
  if (root["format"].string() == "marinara-ruleset") {
    findings.add(problem::kPackageFile, {.value = root["format"], .owner = root});
    return true;
  }
  const bool isManifest = static_cast<bool>(root["capabilityApi"]);
  if ((isManifest || (root["catalog"] && root["entries"])) && !root["sheet"] && !root["resolution"]) {
    findings.add(isManifest ? problem::kPackageManifest : problem::kCatalogFile, {.value = root});
    return true;
  }
  constexpr std::array<std::string_view, 4> kOwnKeys{"schemaVersion", "coverage", "sheet", "gm"};
  if (std::ranges::any_of(kOwnKeys, [&](std::string_view key) { return static_cast<bool>(root[key]); })) return false;
  if (root["v"] && root["build"]) {
    findings.add(problem::kStoredSheetFile, {.value = root});
    return true;
  }
  if (root["resolution"]["mode"] || (root["dice"] && root["attributes"])) {
    findings.add(problem::kExtensionFormat, {.value = root});
    return true;
  }
  // A ruleset that was only just begun has few keys, but no unknown ones.
  const auto isStrange = [](json::Value member) {
    return !member.key().starts_with('$') && format::findKey(format::documentShape(), member.key()) == nullptr;
  };
  if (!root.isObject() || std::ranges::none_of(root, isStrange)) return false;
  findings.add(problem::kNotARuleset(listed(kOwnKeys)), {.value = root});
  return true;
}

}  // namespace bombowa::ruleset
