#include "sheet/followed_defaults.h"

#include <utility>

#include "sheet/migrate.h"
#include "state/stored_json.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::string_view kDefaultsNote = "_followsDefaults";

/// Calls `visit(kind, group)` for each part of a build that has defaults.
template <class Visit>
void forEachGroupWithDefaults(const Visit& visit) {
  visit("ability", &Build::abilities);
  visit("field", &Build::fields);
}

/// Reads the sheet's `_followsDefaults` note. An unreadable note counts as empty.
ValueKeys notedDefaults(const StoredSheet& sheet) {
  const std::string* const note = lookUp(sheet.unknown, kDefaultsNote);
  if (note == nullptr) return {};
  const auto keys = readJson(*note, [](JsonReader& reader, json::Value root) { return reader.strings(root); });
  return keys ? ValueKeys(keys->begin(), keys->end()) : ValueKeys();
}

}  // namespace

std::string keyOf(std::string_view kind, std::string_view id) { return text::concat({kind, "/", id}); }

ValueKeys followedDefaults(const Sheet& sheet, const StoredSheet* written) {
  ValueKeys followed = written != nullptr ? notedDefaults(*written) : ValueKeys();
  const bool liesOnBlank = written == nullptr || !followed.empty();
  const Build blank = blankSheet(sheet.rules()).build;
  forEachGroupWithDefaults([&](std::string_view kind, auto group) {
    for (const auto& [id, start] : blank.*group) {
      const auto* const shown = lookUp(sheet.build().*group, id);
      const bool isFilledIn =
          written == nullptr || (liesOnBlank && !(written->build.*group).contains(id) && shown && *shown == start);
      if (shown == nullptr || isFilledIn) followed.insert(keyOf(kind, id));
      const bool mayBeMigrated = written != nullptr && written->version < sheet.rules().version;
      if (mayBeMigrated && shown != nullptr && *shown != start) followed.erase(keyOf(kind, id));
    }
  });
  return followed;
}

StoredSheet notingDefaults(const Sheet& before, const ValueKeys& followed, StoredSheet edited) {
  std::vector<std::string> kept;
  const Build blank = blankSheet(before.rules()).build;
  forEachGroupWithDefaults([&](std::string_view kind, auto group) {
    for (const auto& [id, start] : blank.*group) {
      const auto* const was = lookUp(before.build().*group, id);
      const auto* const is = lookUp(edited.build.*group, id);
      const bool isUntouched = is != nullptr && *is == (was != nullptr ? *was : start);
      if (isUntouched && followed.contains(keyOf(kind, id))) kept.push_back(keyOf(kind, id));
    }
  });
  json::Writer note;
  if (!kept.empty()) edited.unknown.insert_or_assign(std::string(kDefaultsNote), note.array(kept).text());
  return edited;
}

StoredSheet withTodaysDefaults(const ruleset::Sheet& rules, StoredSheet sheet, const Build& advances) {
  const ValueKeys followed = notedDefaults(sheet);
  sheet.unknown.erase(std::string(kDefaultsNote));
  if (followed.empty()) return migrated(rules, std::move(sheet));

  const auto withoutFollowed = [&](StoredSheet whole) {
    forEachGroupWithDefaults([&](std::string_view kind, auto group) {
      std::erase_if(whole.build.*group, [&](const auto& stored) {
        return followed.contains(keyOf(kind, stored.first)) && !(advances.*group).contains(stored.first);
      });
    });
    return whole;
  };
  Build chosen = migrated(rules, withoutFollowed(sheet)).build;
  Build blank = blankSheet(rules).build;
  sheet = withoutFollowed(migrated(rules, std::move(sheet)));
  forEachGroupWithDefaults([&](std::string_view /*kind*/, auto group) {
    (sheet.build.*group).merge(chosen.*group);
    (sheet.build.*group).merge(blank.*group);
  });
  return sheet;
}

void renameFollowed(StoredSheet& sheet, const std::function<std::string(const std::string&)>& renamed) {
  const ValueKeys followed = notedDefaults(sheet);
  if (followed.empty()) return;
  json::Writer note;
  note.array(followed, [&](const std::string& key) { note.value(renamed(key)); });
  sheet.unknown.insert_or_assign(std::string(kDefaultsNote), note.text());
}

}  // namespace bombowa::engine
