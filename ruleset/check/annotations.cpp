#include "check/annotations.h"

#include <algorithm>
#include <vector>

#include "check/messages.h"

namespace bombowa::ruleset {
namespace {

/// Hashes a key to one of 64 bits. If an object's keys all get different bits, as most do, none of them repeats.
std::uint64_t bitOf(std::string_view key) {
  if (key.empty()) return 1;
  const auto byte = [&](std::size_t index) -> std::size_t { return static_cast<unsigned char>(key[index]); };
  return std::uint64_t{1} << ((byte(0) + 5 * byte(key.size() / 2) + 3 * byte(key.size() - 1) + 7 * key.size()) % 64);
}

void dropRepeatedKeys(json::Value object, Marks& marks, Findings& findings) {
  std::vector<json::Value> members;
  members.reserve(object.size());
  for (const json::Value member : object) {
    if (marks[member].verdict != Marks::Verdict::Dropped) members.push_back(member);
  }
  std::ranges::sort(members, {}, [](json::Value member) { return std::pair(member.key(), member.span().begin); });
  for (std::size_t index = 1; index < members.size(); ++index) {
    const std::string_view key = members[index].key();
    if (key != members[index - 1].key()) continue;
    marks[members[index - 1]].verdict = Marks::Verdict::Dropped;
    const bool isLast = index + 1 == members.size() || members[index + 1].key() != key;
    if (isLast) findings.add(problem::kRepeatedKey(quoted(key)), {.value = members[index], .onKey = true});
  }
}

// Recursion is as deep as the document, which the parser limits.
void dropWithin(json::Value container, Marks& marks, Findings& findings) {
  if (container.isObject()) {
    std::uint64_t seen = 0;
    bool mayRepeat = false;
    for (const json::Value member : container) {
      if (member.key() == "$comment" || (member.key() == "$schema" && !container.parent())) {
        marks[member].verdict = Marks::Verdict::Dropped;
      }
      const std::uint64_t bit = bitOf(member.key());
      mayRepeat = mayRepeat || (seen & bit) != 0;
      seen |= bit;
    }
    if (mayRepeat) dropRepeatedKeys(container, marks, findings);
  }
  for (const json::Value child : container) {
    if (child.size() > 0 && marks[child].verdict != Marks::Verdict::Dropped) dropWithin(child, marks, findings);
  }
}

}  // namespace

void dropAnnotations(Marks& marks, Findings& findings) { dropWithin(marks.root(), marks, findings); }

}  // namespace bombowa::ruleset
