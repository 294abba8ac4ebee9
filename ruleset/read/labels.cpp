#include "read/labels.h"

#include "model/check_name.h"
#include "read/messages.h"

namespace bombowa::ruleset {

void warnOfUnmatchableLabels(Context& context, const Node& list) {
  if (!list.intact()) return;
  std::unordered_map<std::string, std::string_view> taken;
  for (const Node element : list) {
    const Node label = element["label"];
    const std::string name = checkName(label.string());
    if (name.empty()) {
      context.report(problem::kUnmatchableLabel(label.json()), label);
    } else if (const auto earlier = taken.find(name); earlier != taken.end()) {
      context.report(problem::kAmbiguousLabel(label.json(), name, earlier->second), label);
    }
    for (const Node& other : {label, element["id"], element["short"]}) {
      if (other) taken.emplace(checkName(other.string()), other.string());
    }
  }
}

}  // namespace bombowa::ruleset
