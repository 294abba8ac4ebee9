#include "assist/outline.h"

#include "assist/draft.h"

namespace bombowa::ruleset::assist {
namespace {

// Recursion is as deep as the document, which the parser limits.
void addHeadings(json::Value container, int depth, std::vector<Heading>& headings) {
  for (const json::Value child : container) {
    if ((!child.isArray() && !child.isObject()) || child.key() == "$comment") continue;
    const json::Value id = child["id"];
    const bool isNamed = container.isArray() && id.isString();
    if (container.isArray() && !isNamed) {
      addHeadings(child, depth, headings);
      continue;
    }
    headings.push_back({.depth = depth,
                        .name = std::string(isNamed ? id.string() : child.key()),
                        .label = std::string(child["label"].string()),
                        .span = isNamed ? id.span() : child.keySpan()});
    const std::size_t count = headings.size();
    addHeadings(child, depth + 1, headings);
    const bool isMainBlock = depth == 0 || (depth == 1 && container.isObject() && container.parent().isObject());
    if (headings.size() == count && !isNamed && !isMainBlock) headings.pop_back();
  }
}

}  // namespace

std::vector<Heading> outlineOf(std::string_view text) {
  std::vector<Heading> headings;
  const auto draft = Draft::of(text);
  if (!draft) return headings;
  addHeadings(draft->root(), 0, headings);
  for (Heading& heading : headings) heading.span = draft->outward(heading.span);
  return headings;
}

std::optional<text::Span> spanAtPointer(std::string_view text, std::string_view pointer) {
  const auto draft = Draft::of(text);
  if (!draft) return std::nullopt;
  return draft->outward(nearestTo(draft->root(), pointer).span());
}

}  // namespace bombowa::ruleset::assist
