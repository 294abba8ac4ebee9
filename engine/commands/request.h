#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tags/attributes.h"

namespace bombowa::engine {

struct SheetForm;

/// A sheet tag that obeys the grammar of its operation. No name in it has been looked up yet.
struct Request {
  struct Argument {
    std::string_view key;
    std::string text;  ///< As the receipt echoes it.
    double number = 0;
  };

  const SheetForm* operation = nullptr;
  std::vector<Argument> arguments;  ///< In the receipt's order.
  std::string claimedNow;           ///< The tag's own `now`.

  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  /// Empty when absent.
  [[nodiscard]] std::string_view text(std::string_view key) const;
  /// 0 when absent.
  [[nodiscard]] double number(std::string_view key) const;
  /// For an argument that was read as an integer.
  [[nodiscard]] std::optional<int> integer(std::string_view key) const {
    return has(key) ? std::optional{static_cast<int>(number(key))} : std::nullopt;
  }

  /// Replaces the text of an argument that is present.
  void rewrite(std::string_view key, std::string text);
  void drop(std::string_view key);

 private:
  [[nodiscard]] const Argument* find(std::string_view key) const;
};

/// Nothing when the tag breaks the grammar.
[[nodiscard]] std::optional<Request> parseRequest(const Attributes& attributes);

}  // namespace bombowa::engine
