#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/problems.h"
#include "text/span.h"
#include "text/translation.h"

namespace bombowa::ruleset {

/// A place in the file.
struct Place {
  std::string pointer;  ///< RFC 6901.
  text::Span span;
};

/// One step from a reference to the value that makes it wrong.
struct ChainLink {
  std::string name;  ///< Such as `derived "reach"`.
  Place place;
};

struct Diagnostic {
  Problem problem{};
  Severity severity = Severity::Error;  ///< An error is only a warning in a place that Marinara does not check.
  Place place;
  std::vector<std::string> arguments;  ///< Names and numbers for the problem's wording.
  std::optional<std::string> nearest;
  std::vector<ChainLink> chain;
  std::size_t linksLeftOut = 0;  ///< From the middle of a very long chain.
};

/// Such as "unknown-key".
[[nodiscard]] std::string_view codeOf(const Diagnostic& diagnostic);
[[nodiscard]] std::string messageOf(const Diagnostic& diagnostic, const text::Translation& translated = {});

/// The first use of something that needs Capability API 1.`minor`.
struct Feature {
  int minor = 0;
  std::string name;
  Place place;
};

struct LayerOffer {
  std::string id, label, summary;
  std::vector<std::string> conflicts;
};

/// All that loading has to say about a text.
struct Report {
  std::vector<Diagnostic> diagnostics;  ///< In text order.
  std::string id, name;
  std::optional<int> capabilityMinor;  ///< Absent unless valid.
  std::vector<Feature> features;       ///< Newest first.
  std::vector<Place> unchecked;        ///< Blocks that are not checked in depth.
  std::vector<Place> notSimulated;     ///< Keys that are checked but have no effect in play.
  std::vector<LayerOffer> layers;

  [[nodiscard]] bool valid() const;
};

}  // namespace bombowa::ruleset
