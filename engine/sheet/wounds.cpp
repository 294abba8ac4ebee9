#include "sheet/wounds.h"

#include <algorithm>
#include <climits>

#include "sheet/arithmetic.h"

namespace bombowa::engine {
namespace {

using Box = std::optional<Index>;

/// Sorts marks most severe first, with clear boxes last. No two kinds share a severity, so the sort need not be stable.
void sortMarks(const ruleset::Wounds& rules, std::vector<Box>& boxes) {
  std::ranges::sort(boxes, std::greater(), [&](Box box) { return box ? rules.kinds[*box].severity : INT_MIN; });
}

std::optional<Index> nextWorseKind(const ruleset::Wounds& rules, Index kind) {
  std::optional<Index> next;
  for (Index other = 0; other < rules.kinds.size(); ++other) {
    const int severity = rules.kinds[other].severity;
    if (severity > rules.kinds[kind].severity && (!next || severity < rules.kinds[*next].severity)) next = other;
  }
  return next;
}

void addOverflow(Marks& marks, int amount) { marks.overflow = std::min(marks.overflow + amount, kMaxLiveNumber); }

/// Marks the clear boxes from `first` on, and returns how many marks did not fit.
int fillClearBoxes(std::vector<Box>& boxes, std::size_t first, Blow blow) {
  for (std::size_t at = first; at < boxes.size() && blow.amount > 0; ++at) {
    if (boxes[at]) continue;
    boxes[at] = blow.kind;
    --blow.amount;
  }
  return blow.amount;
}

/// Finds the least severe mark, only of `kind` if that is given. Among equals it takes the highest-numbered box.
Box* lightestMark(const ruleset::Wounds& rules, std::vector<Box>& boxes, std::optional<Index> kind) {
  Box* lightest = nullptr;
  for (Box& box : boxes) {
    if (!box || (kind && box != kind)) continue;
    if (lightest == nullptr || rules.kinds[*box].severity <= rules.kinds[**lightest].severity) lightest = &box;
  }
  return lightest;
}

}  // namespace

int Marks::marked() const { return length() - static_cast<int>(std::ranges::count(boxes, Box())); }

std::optional<std::size_t> Marks::furthest() const {
  for (std::size_t end = boxes.size(); end > 0; --end) {
    if (boxes[end - 1]) return end - 1;
  }
  return std::nullopt;
}

Marks fittedMarks(const ruleset::Wounds& rules, const StoredWounds& stored, std::size_t length) {
  Marks marks{.overflow = stored.overflow};
  for (const std::string& kind : stored.marks) marks.boxes.push_back(rules.kinds.find(kind));
  if (!rules.indexed) sortMarks(rules, marks.boxes);
  const int before = marks.marked();
  marks.boxes.resize(length);
  addOverflow(marks, before - marks.marked());
  return marks;
}

StoredWounds storedMarks(const ruleset::Wounds& rules, const Marks& marks) {
  StoredWounds stored{.overflow = marks.overflow};
  for (const Box box : marks.boxes) stored.marks.push_back(box ? rules.kinds[*box].id : "");
  stored.marks.resize(marks.furthest() ? *marks.furthest() + 1 : 0);
  return stored;
}

std::optional<Marks> marked(const ruleset::Wounds& rules, Marks marks, Blow blow) {
  int left = fillClearBoxes(marks.boxes, rules.indexed ? static_cast<std::size_t>(blow.firstBox - 1) : 0, blow);
  if (left > 0 && rules.refusesWhenFull) return std::nullopt;
  for (; left > 0; --left) {
    Box* lightest = lightestMark(rules, marks.boxes, std::nullopt);
    const Box worse = lightest ? nextWorseKind(rules, **lightest) : std::nullopt;
    if (!worse) break;
    *lightest = worse;
  }
  addOverflow(marks, std::min(left, kMaxLiveNumber));
  if (!rules.indexed) sortMarks(rules, marks.boxes);
  return marks;
}

Marks healed(const ruleset::Wounds& rules, Marks marks, int amount, std::optional<Index> kind) {
  const int fromOverflow = std::min(amount, marks.overflow);
  marks.overflow -= fromOverflow;
  for (int left = amount - fromOverflow; left > 0; --left) {
    Box* lightest = lightestMark(rules, marks.boxes, kind);
    if (lightest == nullptr) break;
    lightest->reset();
  }
  if (!rules.indexed) sortMarks(rules, marks.boxes);
  return marks;
}

int woundPenalty(const ruleset::Wounds& rules, std::span<const ruleset::WoundLevel> levels, const Marks& marks) {
  if (rules.boxes) {
    const int count = rules.boxes->byRemaining ? marks.length() - marks.marked() : marks.marked();
    return static_cast<int>(stepValue(rules.boxes->penalty, count));
  }
  const auto furthest = marks.furthest();
  return furthest ? levels[*furthest].penalty : 0;
}

}  // namespace bombowa::engine
