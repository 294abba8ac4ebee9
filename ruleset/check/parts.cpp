#include "check/parts.h"

#include <algorithm>
#include <span>
#include <string>

#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

/// Returns the text by which people know an element of a list. It is empty if the element has none.
std::string_view titleOfElement(json::Value element) {
  for (const std::string_view key : {"label", "name", "condition"}) {
    if (const std::string_view title = element[key].string(); !title.empty()) return title;
  }
  return {};
}

struct PartLocator {
  std::span<const json::Value> wanted;  // Those not reached yet.
  std::vector<UncheckedPart> parts;
  std::string pointer;
  std::string titles;

  // Recursion is as deep as the document, which the parser limits.
  void descend(json::Value container, std::string_view keys) {
    std::size_t count = 0;
    for (const json::Value child : container) {
      ++count;
      if (wanted.empty()) return;
      if (wanted.front().span().begin >= child.span().end) continue;
      const std::size_t pointerSize = pointer.size();
      const std::size_t titlesSize = titles.size();
      if (container.isArray()) {
        pointer.append("/").append(std::to_string(count - 1));
        const std::string_view title = titleOfElement(child);
        if (!title.empty()) titles.append(text::excerpt(title)).append(" › ");
        visit(child, title.empty() ? keys : "");
      } else {
        pointer += json::pointerStep(child.key());
        visit(child, text::concat({keys, keys.empty() ? "" : ".", child.key()}));
      }
      pointer.resize(pointerSize);
      titles.resize(titlesSize);
    }
  }

  void visit(json::Value value, std::string_view keys) {
    if (wanted.front() == value) {
      const text::Span span = value.parent().isObject() ? value.keySpan() : value.span();
      parts.push_back({{.pointer = pointer, .span = span}, text::concat({titles, keys})});
    }
    while (!wanted.empty() && wanted.front() == value) wanted = wanted.subspan(1);
    if (!wanted.empty() && wanted.front().span().begin < value.span().end) descend(value, keys);
  }
};

}  // namespace

std::vector<UncheckedPart> locateParts(json::Value root, std::vector<json::Value> members) {
  std::ranges::sort(members, {}, [](json::Value member) { return member.span().begin; });
  PartLocator locator{.wanted = members};
  locator.descend(root, "");
  return std::move(locator.parts);
}

}  // namespace bombowa::ruleset
