#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bombowa::engine {

/// One `key = value` of a tag's body. Offsets are into that body.
struct Attribute {
  std::string_view key;    ///< As written; keys are compared without regard to case.
  std::string_view value;  ///< Without its quotes, and not trimmed.
  std::size_t begin = 0, valueBegin = 0, end = 0;
};

/// Where an unquoted value ends. Only in a sheet tag may it contain spaces.
enum class BareValue : std::uint8_t { OneWord, UpToNextAttribute };

/// The parsed attributes of a tag's body. They point into the body, which must outlive them.
class Attributes {
 public:
  explicit Attributes(std::string_view body, BareValue bareValue = BareValue::OneWord);

  [[nodiscard]] const std::vector<Attribute>& all() const { return attributes_; }
  /// The last value with that key.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
  /// The last value with that key, trimmed. Empty if the key is absent.
  [[nodiscard]] std::string_view trimmed(std::string_view key) const;
  [[nodiscard]] std::size_t count(std::string_view key) const;
  /// Whether the body has this word on its own, outside every attribute. Case is ignored.
  [[nodiscard]] bool hasBareWord(std::string_view word) const;
  /// Whether a value opens with a typographic quote, which the format reads as part of the value.
  [[nodiscard]] bool hasCurlyQuotes() const;
  /// The first attribute whose quoted value ends sooner than its writer meant, or null.
  [[nodiscard]] const Attribute* firstCut() const;

 private:
  std::string_view body_;
  std::vector<Attribute> attributes_;
};

[[nodiscard]] bool isWordCharacter(char byte);
/// Parses an optional sign and 1 to 9 digits.
[[nodiscard]] std::optional<int> tagInteger(std::string_view text);
/// Like tagInteger(), but allows "%" after the digits.
[[nodiscard]] std::optional<int> tagPercentage(std::string_view text);
/// Parses an optional sign and digits with at most one decimal point. An exponent is not allowed.
[[nodiscard]] std::optional<double> tagDecimal(std::string_view text);

}  // namespace bombowa::engine
