#pragma once

#include <cstdint>

#include "report/report.h"
#include "text/line_index.h"
#include "views/vocabulary.h"

namespace bombowa::view {

/// Lines and columns count from 1, columns in UTF-16 units. The end is exclusive.
struct Range {
  std::uint32_t line = 1, column = 1, endLine = 1, endColumn = 1;
};

/// A stretch of the ruleset's text.
struct Place {
  /// RFC 6901. For a missing key, where that key would be.
  std::string pointer;
  Spread<Range> range;
};

struct Diagnostic {
  struct Link {
    std::string name;
    Spread<Place> place;
  };
  Severity severity{};
  /// Stable, such as `"unknown-key"`. The wording of `message` is not.
  std::string code;
  Phrase message;
  Spread<Place> place;
  /// The valid name that was probably meant.
  Omitted<std::string> nearest;
  /// The way from here to what makes it wrong, such as from a maximum to the live value that it reads.
  Omitted<std::vector<Link>> chain;
};

/// The first use of something that the oldest Capability API lacks.
struct Feature {
  std::string capabilityApi;
  /// Such as `"sheet.live.tracks.boxes"` or `"sheet.derived > 60"`.
  std::string name;
  Spread<Place> place;
};

using LayerOffer = ruleset::LayerOffer;

struct Report {
  /// No diagnostic is an error.
  bool valid = false;
  /// The first 1000, in text order.
  std::vector<Diagnostic> diagnostics;
  /// The lowest version that a package must declare, such as `"1.42"`. `null` unless valid.
  std::optional<std::string> capabilityApi;
  /// Pointers of the blocks that are not checked in depth. With any, `capabilityApi` is a lower bound.
  std::vector<std::string> unchecked;
  /// Pointers of the keys that are checked but have no effect on a table.
  std::vector<std::string> notSimulated;
  /// `null` when the text does not give a usable one.
  std::optional<std::string> id, name;
  /// Newest first.
  std::vector<Feature> features;
  std::vector<LayerOffer> layers;
};

/// Such as "1.42". What needs no version of its own needs the first.
[[nodiscard]] std::string versionText(int minor);
[[nodiscard]] Range rangeOf(text::Span span, const text::LineIndex& lines);
[[nodiscard]] Place placeOf(const ruleset::Place& place, const text::LineIndex& lines);
// `text` is the one that the report is about.
[[nodiscard]] std::vector<Diagnostic> diagnosticsOf(const std::vector<ruleset::Diagnostic>& diagnostics,
                                                    std::string_view text);
[[nodiscard]] Report reportOf(const ruleset::Report& report, std::string_view text);

}  // namespace bombowa::view
