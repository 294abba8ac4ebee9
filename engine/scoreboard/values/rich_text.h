#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bombowa::scoreboard {

/// An index into `kColorNames`.
using Color = std::uint8_t;

inline constexpr std::array<std::string_view, 16> kColorNames{
    "black",     "dark_blue", "dark_green", "dark_aqua", "dark_red", "dark_purple",  "gold",   "gray",
    "dark_gray", "blue",      "green",      "aqua",      "red",      "light_purple", "yellow", "white"};

inline constexpr std::array<std::string_view, 5> kFormatNames{"bold", "italic", "underlined", "strikethrough",
                                                              "obfuscated"};

struct Style {
  std::string color;         ///< One of `kColorNames`, "#rrggbb", or empty for the surrounding colour.
  std::uint8_t formats = 0;  ///< Bit n stands for `kFormatNames[n]`.
  bool operator==(const Style&) const = default;
};

struct TextRun {
  std::string text;
  Style style;
  bool operator==(const TextRun&) const = default;
};

/// The memory overhead that is counted for each styled run or tag, on top of its text.
inline constexpr std::size_t kBytesAroundText = 64;

/// Styled text, ready to draw. It ends in an ellipsis at `kMaxBytes`, since text can be built from itself.
class RichText {
 public:
  static constexpr std::size_t kMaxBytes = 32'768;

  RichText() = default;
  explicit RichText(std::string_view text) { append(text); }

  void append(std::string_view text, const Style& style = {});
  /// `outer` fills in what the other text leaves unstyled.
  void append(const RichText& other, const Style& outer = {});

  [[nodiscard]] const std::vector<TextRun>& runs() const { return runs_; }
  [[nodiscard]] std::string plain() const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// Estimates the text's memory use. The estimate is equal on every machine, so limits apply equally.
  [[nodiscard]] std::size_t footprint() const { return bytes_ + (runs_.size() * kBytesAroundText); }
  [[nodiscard]] bool full() const { return bytes_ > kMaxBytes; }
  bool operator==(const RichText&) const = default;

 private:
  std::vector<TextRun> runs_;
  std::size_t bytes_ = 0;
};

}  // namespace bombowa::scoreboard
