#include "check/node.h"

namespace bombowa::ruleset {

Node Node::operator[](std::string_view key) const {
  if (!*this) return {marks_, value_, key, absent() ? State::Absent : State::Unknown};
  for (const json::Value member : value_) {
    if (member.key() == key && (*marks_)[member].verdict != Marks::Verdict::Dropped) return {*marks_, member};
  }
  return {marks_, value_, key, marks_->doubts(value_, key) ? State::Unknown : State::Absent};
}

Node Node::at(std::uint32_t index) const {
  const json::Value element = json().at(index);
  return element ? Node(*marks_, element) : Node(marks_, value_, {}, State::Unknown);
}

}  // namespace bombowa::ruleset
