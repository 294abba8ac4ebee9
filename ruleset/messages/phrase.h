// Everything that the product says is a Message constant in some folder's messages.h. Calling a message with its
// arguments gives a Phrase, which can be put into either language later.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/document.h"
#include "messages/wording.h"

namespace bombowa {

enum class Severity : std::uint8_t { Error, Warning };

/// A message, however many arguments it takes. Its address is its identity, so it cannot be copied.
struct AnyMessage {
  std::string_view code;  ///< A stable code for programs to test. Messages of one kind share it.
  Wording wording;
  Severity severity = Severity::Error;

  constexpr AnyMessage(std::string_view itsCode, Wording itsWording, Severity itsSeverity)
      : code(itsCode), wording(itsWording), severity(itsSeverity) {}
  AnyMessage(const AnyMessage&) = delete;
  AnyMessage& operator=(const AnyMessage&) = delete;
  bool operator==(const AnyMessage& other) const { return this == &other; }
};

template <std::size_t N>
struct Message;

/// Text that can be put into either language later. It keeps translatable words apart from names and numbers.
class Phrase {
 public:
  Phrase() = default;
  // Names, numbers and JSON values are the same in every language.
  template <std::convertible_to<std::string_view> Text>
  Phrase(const Text& name) : text_(name) {}
  Phrase(double number);
  template <std::integral Integer>
  Phrase(Integer number) : Phrase(static_cast<double>(number)) {}
  Phrase(json::Value value);
  Phrase(const Message<0>& message);

  /// Joins the parts with a separator, leaving out empty ones.
  [[nodiscard]] static Phrase joined(std::vector<Phrase> parts, std::string_view separator);
  /// A command's syntax, whose placeholders such as "<pool>" are translated. It must hold no user's text.
  [[nodiscard]] static Phrase syntax(std::string_view syntax);
  /// Returns a phrase whose text is passed through `finish` after translation.
  [[nodiscard]] Phrase through(std::string (*finish)(std::string_view)) const;
  /// This message with a further sentence after it. It keeps its code and its arguments.
  [[nodiscard]] Phrase followedBy(Phrase sentence) const;

  [[nodiscard]] bool empty() const { return message_ == nullptr && text_.empty() && parts_.empty(); }
  [[nodiscard]] std::string in(Language language) const;
  [[nodiscard]] std::string english() const { return in(Language::English); }

  /// Whether the phrase was made from that message.
  bool operator==(const AnyMessage& message) const { return message_ == &message; }
  // message() and the two accessors after it require a phrase that was made from a message.
  [[nodiscard]] const AnyMessage& message() const { return *message_; }
  [[nodiscard]] std::string_view code() const { return message_->code; }
  [[nodiscard]] std::vector<std::string> arguments() const;

 private:
  template <std::size_t N>
  friend struct Message;
  enum class Form : std::uint8_t { Verbatim, Message, List, Syntax, Finished };

  Phrase(const AnyMessage& message, std::initializer_list<Phrase> arguments);

  Form form_ = Form::Verbatim;
  std::uint8_t argumentCount_ = 0;  // Parts after the arguments are further sentences.
  const AnyMessage* message_ = nullptr;
  std::string (*finish_)(std::string_view) = nullptr;
  std::string text_;  // A list keeps its separator here.
  std::vector<Phrase> parts_;
};

inline constexpr std::size_t kMostArguments = 6;

/// A message that needs N arguments. It may be given more, so it is also a Message<N + 1>. A wording that needs
/// another number, or a call with too few, does not compile.
template <std::size_t N>
struct Message : Message<N + 1> {
  consteval Message(const char* itsCode, const char* english, const char* polish,
                    Severity itsSeverity = Severity::Error)
      : Message(std::in_place, itsCode, Wording(english, polish), itsSeverity) {
    if (this->wording.argumentCount() != N) failBuild("The wording takes another number of arguments.");
  }
  /// Makes a message without a code, for text that only people read.
  consteval Message(const char* english, const char* polish) : Message("", english, polish) {}

  template <class... Arguments>
    requires(sizeof...(Arguments) >= N)
  [[nodiscard]] Phrase operator()(const Arguments&... arguments) const {
    return Phrase(*this, {Phrase(arguments)...});
  }

 protected:
  constexpr Message(std::in_place_t tag, std::string_view itsCode, Wording itsWording, Severity itsSeverity)
      : Message<N + 1>(tag, itsCode, itsWording, itsSeverity) {}
};

template <>
struct Message<kMostArguments + 1> : AnyMessage {
 protected:
  constexpr Message(std::in_place_t /*tag*/, std::string_view itsCode, Wording itsWording, Severity itsSeverity)
      : AnyMessage(itsCode, itsWording, itsSeverity) {}
};

/// A user's text in quotes, cut short, with line breaks and the like escaped.
[[nodiscard]] std::string quoted(std::string_view text);
/// A value as it is written in JSON, without a container's content.
[[nodiscard]] std::string shown(json::Value value);

inline constexpr Message<1> kDidYouMean{R"(Did you mean "{0}"?)", R"(Czy chodziło o "{0}"?)"};

}  // namespace bombowa
