#include "tags/phrase.h"

#include <utility>

#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::engine {

Phrase::Phrase(Form form, std::string_view content, std::vector<Phrase> parts)
    : form_(form), text_(content), parts_(std::move(parts)) {}

Phrase Phrase::of(std::string_view english, std::vector<Phrase> arguments) {
  return {Form::Template, english, std::move(arguments)};
}

Phrase Phrase::joined(std::vector<Phrase> parts, std::string_view separator) {
  return {Form::List, separator, std::move(parts)};
}

Phrase Phrase::through(std::string (*finish)(std::string_view)) const {
  Phrase finished(Form::Finished, "", {*this});
  finished.finish_ = finish;
  return finished;
}

std::string Phrase::in(const text::Translation& translated) const {
  if (form_ == Form::Verbatim) return text_;
  if (form_ == Form::Finished) return finish_(parts_.front().in(translated));
  std::vector<std::string> told;
  told.reserve(parts_.size());
  for (const Phrase& part : parts_) told.push_back(part.in(translated));
  if (form_ == Form::Template) return text::fill(translated(text_), told);
  std::erase(told, "");
  return text::join(told, text_);
}

}  // namespace bombowa::engine
