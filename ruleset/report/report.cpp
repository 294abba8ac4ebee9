#include "report/report.h"

#include <algorithm>
#include <array>

#include "report/messages.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

Phrase chainText(const Diagnostic& diagnostic) {
  std::vector<Phrase> links;
  for (const ChainLink& link : diagnostic.chain) {
    if (diagnostic.linksLeftOut > 0 && links.size() == diagnostic.chain.size() / 2) {
      links.push_back(words::kLinksLeftOut(diagnostic.linksLeftOut));
    }
    links.emplace_back(link.name);
  }
  return Phrase::joined(std::move(links), " → ");
}

}  // namespace

Phrase messageOf(const Diagnostic& diagnostic) {
  Phrase message = diagnostic.problem;
  if (!diagnostic.chain.empty()) message = message.followedBy(words::kComesFrom(chainText(diagnostic)));
  if (diagnostic.nearest && !diagnostic.namesNearest) message = message.followedBy(kDidYouMean(*diagnostic.nearest));
  return diagnostic.letPass ? message.followedBy(words::kImporterLetsPass) : message;
}

bool Report::valid() const {
  return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) == diagnostics.end();
}

}  // namespace bombowa::ruleset
