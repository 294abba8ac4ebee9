#include "messages/phrase.h"

#include <span>
#include <utility>

#include "json/writer.h"
#include "messages/placeholders.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa {
namespace {

/// Fills the placeholders in a pattern. Other braces are kept, and an argument is never searched for placeholders.
std::string filled(std::string_view pattern, std::span<const std::string> arguments) {
  std::string result;
  while (!pattern.empty()) {
    const int number = Wording::placeholderAt(pattern);
    result += number < 0 ? pattern.substr(0, 1) : arguments[static_cast<std::size_t>(number)];
    pattern.remove_prefix(number < 0 ? 1 : 3);
  }
  return result;
}

}  // namespace

std::string quoted(std::string_view text) { return json::Writer().value(text::excerpt(text)).text(); }

std::string shown(json::Value value) {
  if (value.isArray()) return value.size() == 0 ? "[]" : "[…]";
  if (value.isObject()) return value.size() == 0 ? "{}" : "{…}";
  if (value.isString()) return quoted(value.string());
  if (value.isNumber()) return text::numberText(value.number());
  if (value.isBoolean()) return value.boolean() ? "true" : "false";
  return "null";
}

Phrase::Phrase(double number) : text_(text::numberText(number)) {}
Phrase::Phrase(json::Value value) : text_(shown(value)) {}
Phrase::Phrase(const Message<0>& message) : Phrase(message, {}) {}

Phrase::Phrase(const AnyMessage& message, std::initializer_list<Phrase> arguments)
    : form_(Form::Message),
      argumentCount_(static_cast<std::uint8_t>(arguments.size())),
      message_(&message),
      parts_(arguments) {}

Phrase Phrase::joined(std::vector<Phrase> parts, std::string_view separator) {
  Phrase list = separator;
  list.form_ = Form::List;
  list.parts_ = std::move(parts);
  return list;
}

Phrase Phrase::syntax(std::string_view syntax) {
  Phrase phrase = syntax;
  phrase.form_ = Form::Syntax;
  return phrase;
}

Phrase Phrase::through(std::string (*finish)(std::string_view)) const {
  Phrase finished;
  finished.form_ = Form::Finished;
  finished.finish_ = finish;
  finished.parts_.push_back(*this);
  return finished;
}

Phrase Phrase::followedBy(Phrase sentence) const {
  Phrase longer = *this;
  if (!sentence.empty()) longer.parts_.push_back(std::move(sentence));
  return longer;
}

std::string Phrase::in(Language language) const {
  if (form_ == Form::Verbatim) return text_;
  if (form_ == Form::Syntax) return withPlaceholdersIn(language, text_);
  if (form_ == Form::Finished) return finish_(parts_.front().in(language));
  std::vector<std::string> told;
  told.reserve(parts_.size());
  for (const Phrase& part : parts_) told.push_back(part.in(language));
  if (form_ == Form::List) {
    std::erase(told, "");
    return text::join(told, text_);
  }
  std::string sentences = filled(message_->wording.in(language), told);
  for (const std::string& sentence : std::span(told).subspan(argumentCount_)) sentences.append(" ").append(sentence);
  return sentences;
}

std::vector<std::string> Phrase::arguments() const {
  std::vector<std::string> texts;
  for (const Phrase& argument : std::span(parts_).first(argumentCount_)) texts.push_back(argument.english());
  return texts;
}

}  // namespace bombowa
