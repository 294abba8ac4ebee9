#include "tags/receipt.h"

#include <algorithm>

#include "base/plain_text.h"
#include "tags/messages.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// Shortens a value. A list is cut between its parts where possible, so that no part is half shown.
std::string_view shortened(std::string_view value, std::size_t longest) {
  std::string_view cut = text::cutUtf16(value, longest);
  if (cut.size() == value.size()) return value;
  const std::size_t lastPart = cut.rfind("; ");
  if (lastPart != std::string_view::npos && lastPart > 0) cut = cut.substr(0, lastPart);
  return text::trim(cut);
}

std::string resultValue(std::string_view result) {
  return std::string(shortened(withoutTagMarks(result), kLongestResult));
}

Phrase reasonOf(const Refusal& refusal) { return Phrase::joined({refusal.reason.code(), refusal.detail}, ": "); }

}  // namespace

void Receipt::add(std::string_view key, std::string_view value) {
  entries.push_back({std::string(key), std::string(shortened(withoutTagMarks(value), kLongestValue))});
}

std::string_view Receipt::operator[](std::string_view key) const {
  const auto entry = std::ranges::find(entries, key, &Entry::key);
  return entry != entries.end() && entry->value ? std::string_view(*entry->value) : std::string_view();
}

void CommandResult::finish(const Phrase& asked, const Outcome& outcome) {
  if (outcome) {
    receipt.entries.insert(receipt.entries.end(), {{"result", "ok"}, {"now", resultValue(outcome->english())}});
    digest = Phrase::joined({asked, "->", outcome->through(resultValue)}, " ");
    return;
  }
  receipt.entries.insert(receipt.entries.end(),
                         {{"result", "refused"}, {"reason", resultValue(reasonOf(outcome.error()).english())}});
  digest = refusedPhrase(asked, outcome.error());
  refusal = outcome.error().reason;
}

Phrase refusedPhrase(const Phrase& what, const Refusal& refusal) { return digest::kRefused(what, reasonOf(refusal)); }

std::string tagText(const Receipt& receipt) {
  std::string tag = text::concat({"[", tagName(receipt.kind), ":"});
  for (const auto& [key, value] : receipt.entries) {
    tag.append(" ").append(key);
    if (value) tag.append("=\"").append(*value).append("\"");
  }
  return tag + "]";
}

}  // namespace bombowa::engine
