#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/failure.h"
#include "json/document.h"

namespace bombowa::engine {

inline constexpr double kLargestExactInteger = 9007199254740991;

/// The limits on JSON that a caller passes in. No sheet that can be stored comes near them.
inline constexpr json::Limits kArgumentLimits{.children = 100'000};

[[nodiscard]] Result<json::Document> parseJson(std::string_view text, json::Limits limits = kArgumentLimits);

/// Reads JSON of a known shape and remembers the first error. A missing or invalid value reads as empty, so a caller
/// can read everything without checking and call result() once at the end.
class JsonReader {
 public:
  /// Records an error at that value. Only the first error is kept.
  void reject(json::Value at, Phrase fault);
  /// Like reject(), with the value itself as the fault's argument.
  void rejectValue(json::Value value, const Message<1>& fault);

  /// Returns a required member, and records an error if it is missing.
  json::Value need(json::Value object, std::string_view key);
  json::Value object(json::Value value);
  /// Reads an object that may have only these keys.
  json::Value closedObject(json::Value value, std::initializer_list<std::string_view> keys);
  json::Value array(json::Value value, std::size_t mostElements = SIZE_MAX);
  /// Reads a string of at most `longest` code points.
  std::string string(json::Value value, std::size_t longest = SIZE_MAX);
  std::vector<std::string> strings(json::Value value, std::size_t mostElements = SIZE_MAX);
  double number(json::Value value);
  /// Reads an integer from `low` to `high`. Returns `low` if it is absent or invalid.
  double integer(json::Value value, double low, double high = kLargestExactInteger);
  int smallInteger(json::Value value, int low, int high) { return static_cast<int>(integer(value, low, high)); }

  template <class Content>
  [[nodiscard]] Result<Content> result(Content content) const {
    if (failure_) return std::unexpected(*failure_);
    return content;
  }

 private:
  json::Value ofType(json::Value value, json::Type type, const Message<1>& fault);

  std::optional<Failure> failure_;
};

/// Parses the text and returns the result of `read(JsonReader&, json::Value root)`, or the first error.
template <class Read>
[[nodiscard]] auto readJson(std::string_view text, const Read& read, json::Limits limits = kArgumentLimits)
    -> Result<std::invoke_result_t<Read, JsonReader&, json::Value>> {
  const auto document = parseJson(text, limits);
  if (!document) return std::unexpected(document.error());
  JsonReader reader;
  return reader.result(read(reader, document->root()));
}

}  // namespace bombowa::engine
