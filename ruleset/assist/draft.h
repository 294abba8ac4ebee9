#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "assist/edit.h"
#include "assist/suggestion.h"
#include "format/shape.h"
#include "json/search.h"
#include "read/name_log.h"
#include "report/report.h"

namespace bombowa::ruleset::assist {

/// A text in an editor, with the description and the rules of its format.
struct Source {
  std::string_view text;
  const format::Shape* shape = nullptr;
  std::function<Report(std::string_view text, NameLog* names)> check;
  /// For a format with texts in a language of their own. Given a text's shape, its value and the cursor in that, it
  /// answers with offsets into the value and with snippets that are not escaped; or with nothing, for a plain text.
  std::function<std::optional<Completions>(const format::Shape&, std::string_view, std::size_t)> completeWithin{};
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

}  // namespace bombowa::ruleset::assist
