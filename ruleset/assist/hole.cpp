#include "assist/hole.h"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "json/tokens.h"
#include "read/messages.h"

namespace bombowa::ruleset::assist {
namespace {

/// Returns whether a diagnostic should not rule out a suggestion, for example because more is still to be typed.
bool isNoObjection(const Diagnostic& diagnostic) {
  constexpr std::array<std::string_view, 5> kUnfinished{"missing-key", "exactly-one", "at-least-one", "too-few",
                                                        "empty-party"};
  if (diagnostic.problem == problem::kRepeatedHarmlessly) return false;
  return (diagnostic.severity != Severity::Error && !diagnostic.letPass) ||
         std::ranges::find(kUnfinished, diagnostic.problem.code()) != kUnfinished.end();
}

}  // namespace

std::optional<Hole> Hole::in(const Source& source, text::Span replaced) {
  auto draft = Draft::of(applied(source.text, std::array{Edit{replaced, jsonString(NameLog::kHole)}}));
  if (!draft) return std::nullopt;
  const json::Value value = valueAround(draft->root(), draft->inward(replaced.begin + 1));
  if (value.key() != NameLog::kHole && value.string() != NameLog::kHole) return std::nullopt;
  return Hole(source, *std::move(draft), value);
}

std::optional<Hole> Hole::movedInto(json::Value lastRoot, std::string_view lastText) const {
  std::vector<json::Value> path;
  for (json::Value outer = value_.parent(); outer.parent(); outer = outer.parent()) path.insert(path.begin(), outer);
  json::Value place = lastRoot;
  json::Value moved = draft_.root();
  for (const json::Value step : path) {
    // After a missing bracket, a block seems to lie inside the one before it.
    json::Value owner = place;
    while (step.parent().isObject() && owner && !owner[step.key()]) owner = owner.parent();
    const std::string pointer = step.pointer();
    const json::Value inner = owner ? nearestTo(owner, pointer.substr(pointer.rfind('/'))) : owner;
    if (inner == owner) break;
    place = inner;
    moved = step;
  }
  const std::string text =
      applied(lastText, std::array{Edit{place.span(), std::string(json::slice(draft_.text(), moved.span()))}});
  auto draft = Draft::of(text);
  if (!draft) return std::nullopt;
  const json::Value value = valueAround(draft->root(), place.span().begin + span().begin - moved.span().begin + 1);
  return Hole(*source_, *std::move(draft), value);
}

std::string Hole::valueText() const { return std::string(json::slice(draft_.text(), value_.span())); }

text::Span Hole::span() const {
  return {.begin = isKey_ ? startOf(value_) : value_.span().begin, .end = value_.span().end};
}

std::string Hole::filledWith(std::string_view filling) const {
  return applied(draft_.text(), std::array{Edit{span(), std::string(filling)}});
}

std::vector<NameLog::Offer> Hole::offersFor(std::string_view filling) const {
  NameLog names;
  static_cast<void>(source_->check(filledWith(filling), &names));
  // Remove duplicates. A part that is read several times, such as a resolution with overrides, offers its names each
  // time.
  std::unordered_set<std::string> seen;
  std::erase_if(names.offers, [&](const NameLog::Offer& offer) { return !seen.insert(offer.name).second; });
  return std::move(names.offers);
}

std::optional<Diagnostic> Hole::objectionTo(std::string_view filling) {
  bytesLeft_ -= std::min(bytesLeft_, draft_.text().size());
  const text::Span written = json::spanFrom(span().begin, span().begin + filling.size());
  const json::Value parent = value_.parent();
  const auto isInside = [&](const ChainLink& link) { return touches(written, link.place.span.begin); };
  Report report = source_->check(filledWith(filling), nullptr);
  for (Diagnostic& diagnostic : report.diagnostics) {
    if (isNoObjection(diagnostic)) continue;
    const std::uint32_t at = diagnostic.place.span.begin;
    // An error about a reference's only key is reported on the whole reference object.
    const bool blamesReference = parent.isObject() && parent.size() == 1 && at == parent.span().begin;
    if (at == written.begin || blamesReference || std::ranges::any_of(diagnostic.chain, isInside)) {
      return std::move(diagnostic);
    }
  }
  return std::nullopt;
}

}  // namespace bombowa::ruleset::assist
