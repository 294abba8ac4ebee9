#include "report/report.h"

#include <algorithm>
#include <array>

#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::ruleset {
namespace {

std::string chainText(const Diagnostic& diagnostic, const text::Translation& translated) {
  std::vector<std::string> links;
  for (const ChainLink& link : diagnostic.chain) {
    if (diagnostic.linksLeftOut > 0 && links.size() == diagnostic.chain.size() / 2) {
      links.push_back(text::fill(translated("… {0} more …"), std::array{std::to_string(diagnostic.linksLeftOut)}));
    }
    links.push_back(link.name);
  }
  return text::join(links, " → ");
}

}  // namespace

std::string_view codeOf(const Diagnostic& diagnostic) { return wordingOf(diagnostic.problem).code; }

std::string messageOf(const Diagnostic& diagnostic, const text::Translation& translated) {
  const Wording& wording = wordingOf(diagnostic.problem);
  std::string message = text::fill(translated(wording.english), diagnostic.arguments);
  const auto add = [&](std::string_view sentence, const std::string& argument = {}) {
    message.append(" ").append(text::fill(sentence, std::array{argument}));
  };
  if (!diagnostic.chain.empty()) add(translated("It comes from {0}."), chainText(diagnostic, translated));
  if (diagnostic.nearest) add(translated(R"(Did you mean "{0}"?)"), *diagnostic.nearest);
  if (diagnostic.severity != wording.severity) add(translated("Marinara's importer lets this pass."));
  return message;
}

bool Report::valid() const {
  return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) == diagnostics.end();
}

}  // namespace bombowa::ruleset
