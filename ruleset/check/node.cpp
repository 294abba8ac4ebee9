#include "check/node.h"

#include <algorithm>

#include "format/format.h"
#include "text/numbers.h"

namespace bombowa::ruleset {

Node Node::operator[](std::string_view key) const {
  Node found{marks_, value_, key, absent() ? State::Absent : State::Unknown};
  if (*this) {
    const auto member = std::ranges::find_if(value_, [&](json::Value each) {
      return each.key() == key && (*marks_)[each].verdict != Marks::Verdict::Dropped;
    });
    if (member != value_.end()) return {*marks_, *member};
    found.state_ = marks_->doubts(value_, key) ? State::Unknown : State::Absent;
  }
  if (!*this || described_) found.described_ = described().member(key);
  return found;
}

Node Node::replacing(const Node& other) const {
  Node replacement = *this;
  replacement.described_ = other.described();
  return replacement;
}

Node::Described Node::Described::member(std::string_view name) const {
  const format::Key* const key = shape != nullptr ? format::findKey(*shape, name) : nullptr;
  Described found = key != nullptr ? Described{&key->shape, key->fallback} : Described{};
  if (!fallback.starts_with('{')) return found;
  const auto whole = json::Document::parse(fallback);
  if (const json::Value part = whole->root()[name]) {
    found.fallback = fallback.substr(part.span().begin, part.span().end - part.span().begin);
  }
  return found;
}

Node::Described Node::described() const {
  if (described_) return *described_;
  const json::Value owner = missingKey_.empty() ? value_.parent() : value_;
  if (!owner) return {};
  const Described outer{owner.parent() ? (*marks_)[owner.parent()].shape : nullptr};
  return Described{(*marks_)[owner].shape, outer.member(owner.key()).fallback}.member(key());
}

std::string_view Node::word() const {
  if (*this) return value_.string();
  const std::string_view fallback = described().fallback;
  return fallback.starts_with('"') ? fallback.substr(1, fallback.size() - 2) : "";
}

double Node::number() const { return *this ? value_.number() : text::parseNumber(described().fallback).value_or(0); }

std::vector<int> Node::integers() const {
  std::vector<int> numbers;
  for (const Node element : *this) numbers.push_back(element.integer());
  if (*this) return numbers;
  if (const auto fallback = json::Document::parse(described().fallback)) {
    for (const json::Value element : fallback->root()) numbers.push_back(static_cast<int>(element.number()));
  }
  return numbers;
}

Node Node::at(std::uint32_t index) const {
  const json::Value element = json().at(index);
  return element ? Node(*marks_, element) : Node(marks_, value_, {}, State::Unknown);
}

}  // namespace bombowa::ruleset
