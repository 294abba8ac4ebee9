#pragma once

#include <cstddef>
#include <string_view>

#include "base/json_reader.h"
#include "json/writer.h"
#include "state/build.h"

// Marinara's stored sheet, `{"v": 1, "build": {...}}`. Only its shape is checked, and nothing against a ruleset.
namespace bombowa::engine {

/// A sheet as a caller hands it in. A bare build has no version, and is taken to suit the ruleset's layout.
struct GivenSheet {
  StoredSheet stored;
  bool versioned = false;
};

[[nodiscard]] Scalar readScalar(JsonReader& reader, json::Value value);
[[nodiscard]] Build readBuild(JsonReader& reader, json::Value value);
[[nodiscard]] StoredSheet readStoredSheet(JsonReader& reader, json::Value value);
/// A stored sheet if it has the key "build", and otherwise a bare build.
[[nodiscard]] GivenSheet readGivenSheet(JsonReader& reader, json::Value value);

[[nodiscard]] Failure sheetTooLarge();
[[nodiscard]] bool fitsStorage(const StoredSheet& sheet);

void writeScalar(json::Writer& out, const Scalar& value);
void writeBuild(json::Writer& out, const Build& build);
void writeStoredSheet(json::Writer& out, const StoredSheet& sheet);

/// An object whose members `readContent(json::Value)` reads.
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
