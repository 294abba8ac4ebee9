#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "assist/edit.h"
#include "format/shape.h"
#include "json/document.h"
#include "read/name_log.h"
#include "report/report.h"

namespace bombowa::ruleset::assist {

/// A text in an editor, with the description and the rules of its format.
struct Source {
  std::string_view text;
  const format::Shape* shape = nullptr;
  std::function<Report(std::string_view text, NameLog* names)> check;
};

[[nodiscard]] Source rulesetSource(std::string_view text);

/// A text as it is while someone types, mended into JSON where it has to be.
class Draft {
 public:
  /// Nothing when the text is over the format's limits, or past mending.
  [[nodiscard]] static std::optional<Draft> of(std::string_view typed);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] json::Value root() const { return document_.root(); }

  /// From an offset in what was typed to one in the mended text, and from a span of that back.
  [[nodiscard]] std::uint32_t inward(std::size_t offset) const;
  [[nodiscard]] text::Span outward(text::Span span) const;

 private:
  Draft(std::string text, json::Document document, std::vector<Edit> edits)
      : text_(std::move(text)), document_(std::move(document)), edits_(std::move(edits)) {}

  std::string text_;
  json::Document document_;
  std::vector<Edit> edits_;
};

[[nodiscard]] inline bool touches(text::Span span, std::size_t offset) {
  return span.begin <= offset && offset <= span.end;
}

/// The innermost value at the offset, counting a member's key as part of it.
[[nodiscard]] json::Value valueAround(json::Value root, std::size_t offset);

/// The value at an RFC 6901 pointer, or else the nearest that would hold it.
[[nodiscard]] json::Value nearestTo(json::Value root, std::string_view pointer);

/// Calls `visit` for each value inside this one, in text order. The parser limits the depth.
template <class Visit>
void forEachWithin(json::Value container, const Visit& visit) {
  for (const json::Value child : container) {
    visit(child);
    forEachWithin(child, visit);
  }
}

}  // namespace bombowa::ruleset::assist
