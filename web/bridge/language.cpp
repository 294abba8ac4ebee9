#include "bridge/language.h"

#include <emscripten/bind.h>

#include <string>
#include <utility>
#include <vector>

#include "json/document.h"

namespace bombowa::bridge {
namespace {

text::Translation& spoken() {
  static text::Translation current;
  return current;
}

bool& digestsAreTranslated() {
  static bool asked = false;
  return asked;
}

void setTranslation(const std::string& catalogue) {
  std::vector<text::Translation::Entry> entries;
  if (const auto document = json::Document::parse(catalogue)) {
    for (const json::Value entry : document->root()) entries.emplace_back(entry.key(), entry.string());
  }
  spoken() = text::Translation(std::move(entries));
}

}  // namespace

const text::Translation& translation() { return spoken(); }

const text::Translation& digestTranslation() {
  static const text::Translation kEnglish;
  return digestsAreTranslated() ? spoken() : kEnglish;
}

EMSCRIPTEN_BINDINGS(language) {
  emscripten::function("setTranslation", setTranslation);
  emscripten::function("translateDigests", +[] { digestsAreTranslated() = true; });
}

}  // namespace bombowa::bridge
