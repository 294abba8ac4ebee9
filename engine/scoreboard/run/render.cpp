#include "scoreboard/run/render.h"

#include <algorithm>
#include <string>

#include "scoreboard/run/messages.h"

namespace bombowa::scoreboard {
namespace {

void appendNames(Call& call, const TextPart& part, RichText& out) {
  std::string_view separator;
  for (const Entity& entity : call.select(part.targets)) {
    if (out.full() || !call.afford(Budget::kStepsPerEntity)) return;
    out.append(separator, part.style);
    out.append(shownNameOf(call.state(), entity), part.style);
    separator = ", ";
  }
}

bool appendScore(Call& call, const TextPart& part, std::string_view reader, RichText& out) {
  const State& state = call.state();
  const Targets& who = part.targets;
  const Holder* holder = nullptr;
  if (who.selector) {
    const Entities matches = call.select(who);
    if (matches.size() > 1) {
      call.fail(problem::kSeveralMatched, who.name.at, who.name.text, matches.size());
      return false;
    }
    if (!matches.empty()) holder = state.findHolder(matches.front());
  } else {
    holder = who.everyone ? state.holders().find(reader) : state.holders().find(who.name);
  }
  const Objective* objective = state.objectives().find(part.objective);
  if (holder == nullptr || objective == nullptr) return true;
  if (const auto value = holder->valueIn(*objective)) out.append(std::to_string(*value), part.style);
  return true;
}

}  // namespace

std::optional<RichText> render(Call& call, const Text& text, std::string_view reader) {
  RichText out;
  for (const TextPart& part : text) {
    if (part.kind == TextPart::Kind::Literal) out.append(part.literal, part.style);
    if (part.kind == TextPart::Kind::Names) appendNames(call, part, out);
    if (part.kind == TextPart::Kind::Score && !appendScore(call, part, reader, out)) return std::nullopt;
  }
  if (!call.afford(text.size() + out.runs().size() + (out.bytes() / Budget::kBytesPerStep))) return std::nullopt;
  return out;
}

bool dependsOnReader(const Text& text) {
  return std::ranges::any_of(text, [](const TextPart& part) { return part.targets.everyone; });
}

RichText shownNameOf(const State& state, const Entity& entity) { return shownName(entity.name, state.teamOf(entity)); }

}  // namespace bombowa::scoreboard
