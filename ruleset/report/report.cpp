#include "report/report.h"

#include <algorithm>

#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::ruleset {

std::string_view codeOf(const Diagnostic& diagnostic) { return wordingOf(diagnostic.problem).code; }

std::string messageOf(const Diagnostic& diagnostic) {
  const Wording& wording = wordingOf(diagnostic.problem);
  std::string message = text::fill(wording.english, diagnostic.arguments);
  for (std::size_t index = 0; index < diagnostic.chain.size(); ++index) {
    if (diagnostic.linksLeftOut > 0 && index == diagnostic.chain.size() / 2) {
      message += text::concat({" → … ", std::to_string(diagnostic.linksLeftOut), " more …"});
    }
    message += text::concat({index == 0 ? " It comes from " : " → ", diagnostic.chain[index].name});
  }
  if (!diagnostic.chain.empty()) message += '.';
  if (diagnostic.nearest) message += text::concat({" Did you mean \"", *diagnostic.nearest, "\"?"});
  if (diagnostic.severity != wording.severity) message += " Marinara's importer lets this pass.";
  return message;
}

bool Report::valid() const {
  return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) == diagnostics.end();
}

}  // namespace bombowa::ruleset
