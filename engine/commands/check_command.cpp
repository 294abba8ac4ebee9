#include "commands/check_command.h"

#include <algorithm>

#include "checks/messages.h"
#include "checks/plan.h"
#include "checks/push.h"
#include "checks/roller.h"
#include "commands/messages.h"
#include "tags/attributes.h"
#include "tags/finder.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

std::string_view bodyOf(std::string_view tag) {
  tag.remove_prefix(std::min(tag.size(), tag.find(':') + 1));
  return tag.substr(0, tag.find(']'));
}

CheckRecord unrolled(const TableState& state, const CheckRequest& request, std::string_view tag,
                     const CheckNotice& cause) {
  const bool badDifficulty = cause == notice::kUnknownDifficulty || cause == notice::kOutOfRange;
  if (isFinal(cause) || (badDifficulty && request.claimsResult)) {
    return requestRecord(state.rules->resolution, request, cause);
  }
  const std::string_view body = bodyOf(tag);
  return untouchedRecord(tag, body, Attributes(body).hasCurlyQuotes() ? notice::kCurlyQuotes : cause);
}

/// Writes a group check's result. The skill's name is left out, because it could contain the start of a tag.
std::string groupSummary(std::size_t passes, std::size_t members) {
  return text::concat({"Group check: ", std::to_string(passes), " of ", std::to_string(members),
                       " passed, so the group ", groupSucceeds(passes, members) ? "succeeds." : "fails."});
}

}  // namespace

CheckRequest requestOfTag(std::string_view body) {
  const Attributes attributes(body);
  CheckAttributes pairs;
  pairs.reserve(attributes.all().size());
  for (const Attribute& attribute : attributes.all()) pairs.emplace_back(attribute.key, attribute.value);

  CheckRequest request = requestOf(pairs);
  request.advantage = request.advantage || attributes.hasBareWord(nameOf(RollMode::Advantage));
  request.disadvantage = request.disadvantage || attributes.hasBareWord(nameOf(RollMode::Disadvantage));
  return request;
}

std::shared_ptr<const RecordedChecks> checksToPushIn(const ruleset::Ruleset& rules, std::string_view reply) {
  if (!offersPush(rules)) return nullptr;
  auto records = std::make_shared<RecordedChecks>();
  for (auto tag = findTag(reply, TagKind::SkillCheck); tag; tag = findTag(reply, TagKind::SkillCheck, tag->end)) {
    CheckRequest record = requestOfTag(tag->body);
    if (!record.valueOf("result").empty()) records->push_back(std::move(record.written));
  }
  return records;
}

SettledCheck settleCheck(TableState& state, DiceSource& dice, std::string_view tag, std::size_t actor) {
  CheckRequest request = requestOfTag(bodyOf(tag));
  if (request.who.empty() && actor < state.characters.size()) request.place = actor;
  return settleCheck(state, dice, std::move(request), tag);
}

SettledCheck settleCheck(TableState& state, DiceSource& dice, CheckRequest request, std::string_view tag) {
  const auto planned = planCheck(state, request);
  if (!planned) return {.records = {unrolled(state, request, tag, planned.error())}};

  SettledCheck settled;
  std::size_t passes = 0;
  for (const CheckPlan& unthrown : planned->plans) {
    const CheckPlan plan = withEffectDiceThrown(unthrown, dice);
    Roll rolled = rollCheck(state, plan, dice);
    if (succeeded(rolled.verdict.result)) ++passes;
    settled.records.push_back(rolledRecord(request, plan, std::move(rolled)));
  }
  for (const auto& [who, cause] : planned->untrained) {
    request.who = who;
    settled.records.push_back(requestRecord(state.rules->resolution, request, cause));
  }
  if (planned->isGroup) settled.summary = groupSummary(passes, planned->members());
  return settled;
}

}  // namespace bombowa::engine
