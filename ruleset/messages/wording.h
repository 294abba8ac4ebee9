#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace bombowa {

enum class Language : std::uint8_t { English, Polish };

/// Never defined. A call during constant evaluation of a Wording stops the build, and the compiler shows the reason.
void failBuild(const char* reason);

/// One text in both languages. "{0}" to "{9}" stand for arguments, and both languages must use the same ones.
class Wording {
 public:
  constexpr Wording() = default;
  consteval Wording(std::string_view english, std::string_view polish) : english_(english), polish_(polish) {
    if (english.empty() || polish.empty()) failBuild("A wording needs both languages.");
    if (placeholdersIn(english) != placeholdersIn(polish)) failBuild("The languages use different arguments.");
  }

  [[nodiscard]] constexpr std::string_view in(Language language) const {
    return language == Language::Polish ? polish_ : english_;
  }
  [[nodiscard]] constexpr int argumentCount() const { return std::bit_width(placeholdersIn(english_)); }

  /// The number of the placeholder that the text begins with, or -1.
  [[nodiscard]] static constexpr int placeholderAt(std::string_view text) {
    return text.size() >= 3 && text[0] == '{' && text[1] >= '0' && text[1] <= '9' && text[2] == '}' ? text[1] - '0'
                                                                                                    : -1;
  }

 private:
  /// One bit for each placeholder.
  static constexpr unsigned placeholdersIn(std::string_view text) {
    unsigned bits = 0;
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
      if (const int number = placeholderAt(text.substr(at)); number >= 0) bits |= 1U << number;
    }
    return bits;
  }

  std::string_view english_, polish_;
};

}  // namespace bombowa
