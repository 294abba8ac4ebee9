#pragma once

#include "bridge/language.h"
#include "json/writer.h"
#include "text/wording.h"

namespace bombowa::bridge {

/// The members `hint` and `usage` of a completion, whether of a tag or of a scoreboard command.
template <class Completion>
void writeHintAndUsage(json::Writer& out, const Completion& completion) {
  const text::Translation& translated = translation();
  out.member("hint", text::translatedSyntax(completion.hint, translated));
  out.key("usage").array(completion.usage, [&](const auto& usage) {
    out.object([&] {
      out.member("syntax", text::translatedSyntax(usage.syntax, translated)).member("help", translated(usage.help));
    });
  });
}

}  // namespace bombowa::bridge
