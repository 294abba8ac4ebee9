#include "read/context.h"

#include <algorithm>

#include "format/text_rules.h"
#include "read/messages.h"
#include "text/nearest.h"

namespace bombowa::ruleset {

Diagnostic* Context::report(const Phrase& problem, const Spot& spot) {
  const text::Span where = spot.value.span();
  if (set_ && (where.begin < set_.span().begin || where.end > set_.span().end)) {
    return reportInherited(problem, spot);
  }
  return lenient_ ? findings_->addAsWarning(problem, spot) : findings_->add(problem, spot);
}

Diagnostic* Context::report(const Phrase& problem, const Node& node) {
  return node || node.absent() ? report(problem, node.spot()) : nullptr;
}

Diagnostic* Context::reportInherited(const Phrase& problem, const Spot& spot) {
  if (marks_->isBlamed(spot) || problem.message().severity != Severity::Error) return nullptr;
  Place inherited = placeOf(spot);
  const std::string path = inherited.pointer.substr(std::string_view("/resolution").size());
  Diagnostic* const diagnostic = findings_->addAt(problem, {.pointer = set_.pointer() + path, .span = set_.keySpan()});
  diagnostic->chain.push_back({.name = inherited.pointer, .place = std::move(inherited)});
  return diagnostic;
}

void Context::refuseKey(const Message<2>& problem, const Node& member, std::string_view other) {
  if (member) report(problem(member.key(), other), member.keySpot());
}

bool Context::requireAtMost(const Node& node, double limit, std::string_view limitName) {
  if (node.number(limit) <= limit) return true;
  report(problem::kAboveLimit(node.json(), limitName, limit), node);
  return false;
}

bool Context::requireAtLeast(const Node& node, double limit, std::string_view limitName) {
  if (node.number(limit) >= limit) return true;
  report(problem::kBelowLimit(node.json(), limitName, limit), node);
  return false;
}

bool Context::requireBelow(const Node& node, double limit, std::string_view limitName) {
  if (!node.json().isNumber() || node.number() < limit) return true;
  report(problem::kNotBelowLimit(node.json(), limitName, limit), node);
  return false;
}

void Context::reportRepeats(const Message<1>& problem, const Node& list, std::string_view key, bool blameList) {
  // The format keeps such lists short, so a longer one already has an error.
  constexpr std::uint32_t kLongestCompared = 64;
  if (list.size() < 2 || list.size() > kLongestCompared) return;
  struct Seen {
    std::size_t hash;
    json::Value value;
  };
  std::vector<Seen> earlier;
  earlier.reserve(list.size());
  for (const Node element : list) {
    const Node node = key.empty() ? element : element[key];
    if (!node) continue;
    const json::Value value = node.json();
    const std::size_t hash = std::hash<std::string_view>()(value.string());
    const auto same = [&](const Seen& seen) {
      const json::Value other = seen.value;
      return seen.hash == hash && other.string() == value.string() && other.type() == value.type() &&
             other.number() == value.number() && other.boolean() == value.boolean();
    };
    if (std::ranges::any_of(earlier, same)) report(problem(value), blameList ? node.spotIn(list) : node.spot());
    earlier.push_back({hash, value});
  }
}

void Context::beginDeclaring(const void* table, const Node& list) {
  damage_.erase(table);
  if (!list && !list.absent()) leaveOpen(table);
}

void Context::readDeclaration(Declaration& declaration, const Node& element, const void* table) {
  const Node id = element["id"];
  declaration.id = id.string();
  declaration.label = element["label"].string();
  declaration.where = id.span();
  if (id) return;
  Damage& damage = damage_[table];
  damage.hasNameless = true;
  if (!id.written()) damage.open = true;
  damage.likelyIds.push_back(format::respelt(element.json()["id"].string(), '_'));
  damage.likelyIds.push_back(format::respelt(declaration.label, '_'));
}

void Context::reportDuplicate(const Node& element, const Node& list, const Declaration& earlier, const void* table) {
  if (!element["id"]) return;
  report(problem::kDuplicateId(element["id"].json(), keyPath(list.json())), element["id"]);
  distrust(earlier);
  // Unless the element is a plain copy, one of the two was meant to have another id, which the file may refer to.
  if (element["label"].string() == earlier.label) return;
  damage_[table].hasNameless = true;
  for (const std::string_view label : {element["label"].string(), std::string_view(earlier.label)}) {
    std::string likely = format::respelt(label, '_');
    if (likely != earlier.id) damage_[table].likelyIds.push_back(std::move(likely));
  }
}

bool Context::isWorthReporting(const Name& name, const void* table) const {
  const auto damage = damage_.find(table);
  return findings_->hasRoomAt(name.spot) && (damage == damage_.end() || !damage->second.open);
}

void Context::reportUnknown(const Name& name, std::vector<std::string_view> ids, std::string_view sort,
                            const void* table, std::string_view labelled) {
  constexpr std::size_t kMostGuesses = 32;
  std::erase(ids, "");
  if (const auto found = damage_.find(table); found != damage_.end()) {
    const Damage& damage = found->second;
    if (damage.likelyIds.size() > kMostGuesses || text::nearest(name.text, damage.likelyIds)) return;
    if (damage.hasNameless && !findings_->suggest(name.text, ids)) return;
  }
  const Message<3>& problem = ids.empty() ? problem::kNothingDeclared : problem::kUnknownName;
  if (Diagnostic* const diagnostic = report(problem(quoted(name.text), sort, listed(ids)), name.spot)) {
    diagnostic->nearest = labelled.empty() ? findings_->suggest(name.text, ids) : std::string(labelled);
  }
}

std::optional<Index> Context::resolveValue(const Name& name, const Declaration& owner,
                                           const std::vector<Choice>& values) {
  if (!name.sound) return std::nullopt;
  const auto found = std::ranges::find(values, name.text, &Choice::value);
  if (found != values.end()) {
    noteUse(name, owner.where, true);
    return static_cast<Index>(found - values.begin());
  }
  for (const Choice& choice : values) offer(name, choice.value, choice.label);
  if (!trusts(owner)) return std::nullopt;
  std::vector<std::string_view> allowed;
  allowed.reserve(values.size());
  for (const Choice& choice : values) allowed.push_back(choice.value);
  if (Diagnostic* const diagnostic =
          report(problem::kUnknownValue(quoted(name.text), owner.id, listed(allowed)), name.spot)) {
    diagnostic->nearest = findings_->suggest(name.text, allowed);
  }
  return std::nullopt;
}

void Context::noteUse(const Name& name, text::Span declaration, bool isValue) {
  if (!logsNames() || declaration == text::Span{}) return;
  const json::Value value = name.spot.value;
  const std::string_view whole = name.spot.onKey ? value.key() : value.string();
  const text::Span token = name.spot.onKey ? value.keySpan() : value.span();
  text::Span span{.begin = token.begin + 1, .end = token.end - 1};
  if (whole != name.text) {
    // The name may be part of a path. If it lies outside this string, as after a migration's rename, it is not written
    // here.
    const std::size_t at =
        reinterpret_cast<std::uintptr_t>(name.text.data()) - reinterpret_cast<std::uintptr_t>(whole.data());
    if (at >= whole.size() || whole.size() != span.end - span.begin) return;
    span.begin += static_cast<std::uint32_t>(at);
    span.end = span.begin + static_cast<std::uint32_t>(name.text.size());
  }
  names_->uses.push_back(
      {.span = span, .name = std::string(name.text), .declaration = declaration, .isValue = isValue});
}

void Context::offer(const Name& name, std::string_view id, std::string_view label) {
  if (!isAsked(name) || id.empty() || id == NameLog::kHole) return;
  names_->offers.push_back({.name = std::string(id), .label = std::string(label)});
}

std::vector<std::string> stringsOf(const Node& list) {
  std::vector<std::string> strings;
  strings.reserve(list.size());
  for (const Node element : list) {
    if (element) strings.emplace_back(element.string());
  }
  return strings;
}

std::optional<Scalar> scalarOf(const Node& node) {
  if (node.json().isNumber()) return node.number();
  if (node.json().isBoolean()) return node.boolean();
  if (node.json().isString()) return std::string(node.string());
  return std::nullopt;
}

}  // namespace bombowa::ruleset
