#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/translation.h"

namespace bombowa::engine {

/// Text that keeps our words apart from names and numbers. A tag holds its English, and a reader sees their language.
class Phrase {
 public:
  Phrase() = default;
  /// A name or a number, which no language changes.
  template <std::convertible_to<std::string_view> Text>
  Phrase(const Text& verbatim) : text_(verbatim) {}

  /// `english` is a template with "{0}" for the first argument.
  [[nodiscard]] static Phrase of(std::string_view english, std::vector<Phrase> arguments = {});
  /// A part that comes to nothing is left out.
  [[nodiscard]] static Phrase joined(std::vector<Phrase> parts, std::string_view separator);
  /// The same, passed through `finish` in whichever language.
  [[nodiscard]] Phrase through(std::string (*finish)(std::string_view)) const;

  [[nodiscard]] bool empty() const { return text_.empty() && parts_.empty(); }
  [[nodiscard]] std::string in(const text::Translation& translated) const;
  [[nodiscard]] std::string english() const { return in({}); }

 private:
  enum class Form : std::uint8_t { Verbatim, Template, List, Finished };

  Phrase(Form form, std::string_view content, std::vector<Phrase> parts);

  Form form_ = Form::Verbatim;
  std::string text_;  ///< Of a list, its separator.
  std::vector<Phrase> parts_;
  std::string (*finish_)(std::string_view) = nullptr;
};

}  // namespace bombowa::engine
