#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tags/attributes.h"

namespace bombowa::engine {

struct SheetForm;

/// A parsed sheet tag. Its names have not been looked up yet.
struct Request {
  struct Argument {
    std::string_view key;
    std::string text;  ///< The value as the receipt repeats it.
    double number = 0;
  };

  const SheetForm* operation = nullptr;
  std::vector<Argument> arguments;  ///< In the receipt's order.
  std::string claimedNow;           ///< The tag's own `now`. Empty if the tag also has a `result`.
  bool wasTakenAsPaid = false;      ///< That `now` showed a pool as it stood, so nothing was taken from it.

  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  /// The argument's text, or empty if it is absent.
  [[nodiscard]] std::string_view text(std::string_view key) const;
  /// The argument's number, or 0 if it is absent.
  [[nodiscard]] double number(std::string_view key) const;
  /// The value of an integer argument, or nullopt if it is absent.
  [[nodiscard]] std::optional<int> integer(std::string_view key) const {
    return has(key) ? std::optional{static_cast<int>(number(key))} : std::nullopt;
  }

  /// Replaces the text of an argument that is present.
  void rewrite(std::string_view key, std::string text);
  void drop(std::string_view key);

 private:
  [[nodiscard]] const Argument* find(std::string_view key) const;
};

/// Parses a sheet tag's attributes. Returns nullopt if the tag is malformed.
[[nodiscard]] std::optional<Request> parseRequest(const Attributes& attributes);

}  // namespace bombowa::engine
