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

/// How far a value without quotes runs: only in a sheet tag may it hold spaces.
enum class BareValue : std::uint8_t { OneWord, UpToNextAttribute };

/// The attributes of a tag's body, which must outlive them.
class Attributes {
 public:
  explicit Attributes(std::string_view body, BareValue bareValue = BareValue::OneWord);

  [[nodiscard]] const std::vector<Attribute>& all() const { return attributes_; }
  /// The last value with that key.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
  /// The same, trimmed, and empty when the key is absent.
  [[nodiscard]] std::string_view trimmed(std::string_view key) const;
  [[nodiscard]] std::size_t count(std::string_view key) const;
  /// Whether the word, in any case, stands alone in the text outside every attribute.
  [[nodiscard]] bool hasBareWord(std::string_view word) const;
  /// Whether a value opens with a typographic quote, which the format reads as part of the value.
  [[nodiscard]] bool hasCurlyQuotes() const;

 private:
  std::string_view body_;
  std::vector<Attribute> attributes_;
};

[[nodiscard]] bool isWordCharacter(char byte);
/// An optional sign and 1 to 9 digits.
[[nodiscard]] std::optional<int> tagInteger(std::string_view text);
/// An optional sign and digits with at most one point. No exponent.
[[nodiscard]] std::optional<double> tagDecimal(std::string_view text);

}  // namespace bombowa::engine
