#pragma once

#include <cstddef>
#include <string_view>

#include "base/json_reader.h"
#include "json/writer.h"
#include "state/build.h"

// Marinara's stored sheet, `{"v": 1, "build": {...}}`. Only its shape is checked, and nothing against a ruleset.
namespace bombowa::engine {

/// A sheet passed in by a caller. A build on its own has no version, and is assumed to be of the ruleset's version.
struct GivenSheet {
  StoredSheet stored;
  bool versioned = false;
};

[[nodiscard]] Scalar readScalar(JsonReader& reader, json::Value value);
[[nodiscard]] Build readBuild(JsonReader& reader, json::Value value);
[[nodiscard]] StoredSheet readStoredSheet(JsonReader& reader, json::Value value);
/// Reads a stored sheet if the object has the key "build", and otherwise a build on its own.
[[nodiscard]] GivenSheet readGivenSheet(JsonReader& reader, json::Value value);

/// JavaScript rounds a number such as 9007199254740993. This puts back the text of each unknown key of `original` that
/// `sheet` holds with no other change.
void keepExactNumbers(StoredSheet& sheet, const StoredSheet& original);

[[nodiscard]] Failure sheetTooLarge();
[[nodiscard]] bool fitsStorage(const StoredSheet& sheet);

void writeScalar(json::Writer& out, const Scalar& value);
void writeBuild(json::Writer& out, const Build& build);
void writeStoredSheet(json::Writer& out, const StoredSheet& sheet);

/// Reads an object into a map, calling `readContent(json::Value)` for each member.
template <class ReadContent>
[[nodiscard]] auto readById(JsonReader& reader, json::Value value, const ReadContent& readContent) {
  ById<std::invoke_result_t<ReadContent, json::Value>> entries;
  for (const json::Value member : reader.object(value)) {
    entries.insert_or_assign(std::string(member.key()), readContent(member));
  }
  return entries;
}

template <class Content, class WriteContent>
void writeById(json::Writer& out, const ById<Content>& entries, const WriteContent& writeContent) {
  out.object([&] {
    for (const auto& [id, content] : entries) {
      out.key(id);
      writeContent(content);
    }
  });
}

}  // namespace bombowa::engine
