#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "json/document.h"

namespace bombowa::json {

/// Builds compact JSON text:
///   out.object([&] { out.member("name", name).key("pools").array(pools, [&](const Pool& pool) { ... }); });
class Writer {
 public:
  Writer();
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  Writer(Writer&&) = delete;
  Writer& operator=(Writer&&) = delete;
  ~Writer();

  Writer& key(std::string_view name);

  Writer& null();
  Writer& value(std::string_view text);
  /// An infinity is written as 1e999, which JavaScript reads back as one. NaN is written as null.
  Writer& value(double number);
  /// A copy of a parsed value.
  Writer& value(Value parsed);
  template <std::integral Integer>
  Writer& value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      return raw(number ? "true" : "false");
    } else {
      return value(static_cast<double>(number));
    }
  }
  /// Writes the optional's content, or null if it is empty.
  template <class Content>
  Writer& value(const std::optional<Content>& content) {
    return content ? value(*content) : null();
  }
  /// Text that is already JSON.
  Writer& raw(std::string_view json);

  template <class Content>
  Writer& member(std::string_view name, const Content& content) {
    return key(name).value(content);
  }

  Writer& beginObject();
  Writer& endObject();
  Writer& beginArray();
  Writer& endArray();

  template <std::invocable WriteMembers>
  Writer& object(const WriteMembers& writeMembers) {
    beginObject();
    writeMembers();
    return endObject();
  }
  template <class Items, class WriteItem>
  Writer& array(const Items& items, const WriteItem& writeItem) {
    beginArray();
    for (const auto& item : items) writeItem(item);
    return endArray();
  }
  /// An array of strings, numbers or booleans.
  template <class Items>
  Writer& array(const Items& items) {
    return array(items, [this](const auto& item) { this->value(item); });
  }

  [[nodiscard]] std::string text() const;

 private:
  struct Output;
  std::unique_ptr<Output> output_;
};

/// Lays compact JSON out as JavaScript's `JSON.stringify(value, null, 2)` does. Every value keeps its spelling.
[[nodiscard]] std::string indented(std::string_view compact);

}  // namespace bombowa::json
