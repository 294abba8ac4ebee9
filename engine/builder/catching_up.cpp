#include "builder/catching_up.h"

#include <algorithm>

#include "builder/values.h"

namespace bombowa::engine::builder {
namespace {

template <class Content>
bool isSameAt(const ById<Content>& one, const ById<Content>& other, const std::string& id) {
  const Content* const left = lookUp(one, id);
  const Content* const right = lookUp(other, id);
  return left != nullptr && right != nullptr ? *left == *right : left == right;
}

/// Copies the sheet's current values into the draft, except those that the draft has changed.
template <class Content>
void follow(ById<Content>& draft, const ById<Content>& begun, const ById<Content>& now) {
  for (const auto& [id, content] : begun) {
    if (!now.contains(id) && isSameAt(draft, begun, id)) draft.erase(id);
  }
  for (const auto& [id, content] : now) {
    if (isSameAt(draft, begun, id)) draft.insert_or_assign(id, content);
  }
}

bool removeOne(std::vector<Row>& rows, const Row& row) {
  const auto found = std::ranges::find(rows, row);
  if (found == rows.end()) return false;
  rows.erase(found);
  return true;
}

/// Merges a list. If the draft and the sheet both changed it, the sheet's additions and removals apply to the draft.
std::vector<Row> followedRows(std::vector<Row> draft, const std::vector<Row>& begun, std::vector<Row> now) {
  if (draft == begun) return now;
  for (const Row& row : begun) {
    if (!removeOne(now, row)) removeOne(draft, row);
  }
  draft.insert(draft.end(), now.begin(), now.end());
  return draft;
}

/// Moves the draft onto the current defaults, so that what the builder added to an old default is added to the new one.
StoredSheet onTodaysDefaults(StoredSheet draft, const Build& begun, const Build& now, const ValueKeys& followed) {
  std::optional<Answers> answers = takeAnswers(draft);
  if (answers && answers->applied) {
    for (auto& [key, written] : answers->applied->values) {
      if (followed.contains(key) && written.before == valueAt(begun, key)) written.before = valueAt(now, key);
    }
  }
  return answers ? withAnswers(std::move(draft), *answers) : draft;
}

}  // namespace

StoredSheet caughtUp(StoredSheet draft, const StoredSheet& begun, const StoredSheet& now, const ValueKeys& followed) {
  const auto followEach = [&](auto... parts) {
    (follow(draft.build.*parts, begun.build.*parts, now.build.*parts), ...);
  };
  followEach(&Build::abilities, &Build::skills, &Build::saves, &Build::bonuses, &Build::fields, &Build::unknown);
  follow(draft.unknown, begun.unknown, now.unknown);
  ById<std::vector<Row>> lists = now.build.lists;
  lists.insert(begun.build.lists.begin(), begun.build.lists.end());
  for (const auto& [id, unused] : lists) {
    if (isSameAt(begun.build.lists, now.build.lists, id)) continue;
    std::vector<Row>& rows = draft.build.lists[id];
    rows = followedRows(rows, storedAt(begun.build.lists, id), storedAt(now.build.lists, id));
  }
  return onTodaysDefaults(std::move(draft), begun.build, now.build, followed);
}

}  // namespace bombowa::engine::builder
