#include <algorithm>
#include <utility>

#include "sheet/advances.h"
#include "table/messages.h"
#include "table/table.h"
#include "text/utf8.h"

namespace bombowa::engine {
namespace {

std::shared_ptr<const Build> partyAdvancesIn(const TableState& state) {
  return state.party ? state.party->advances : nullptr;
}

Result<void> checkRollCount(const AppliedReply& applied) {
  const auto checks = std::ranges::count_if(applied.tags, [](const AppliedTag& tag) { return tag.check != nullptr; });
  if (std::cmp_greater(checks, kMostChecks)) return fail(fault::kTooManyChecks(std::to_string(kMostChecks)));
  return {};
}

}  // namespace

Result<AppliedReply> Table::apply(std::string_view reply) {
  return play(Turn::NewSwipe, record_.history.messages().size(), reply);
}

Result<AppliedReply> Table::apply(const Commands& commands) {
  return play(Turn::NewSwipe, record_.history.messages().size(), replyFor(commands), &commands);
}

Result<AppliedReply> Table::regenerate(std::size_t message, std::string_view reply) {
  return record_.history.checkMessage(message).and_then([&] { return play(Turn::NewSwipe, message, reply); });
}

Result<AppliedReply> Table::continueReply(std::size_t message, std::string_view reply) {
  return record_.history.checkMessage(message).and_then([&] { return play(Turn::Continuation, message, reply); });
}

AppliedReply Table::applyUnrecorded(std::string_view reply, std::size_t actor) {
  const auto partyAdvances = partyAdvancesIn(state_);
  AppliedReply applied = applyReply(state_, record_.random, reply, actor);
  record_.history.replaceInForce(capture(record_.history.inForce()));
  notePartyChange(partyAdvances);
  return applied;
}

AppliedReply Table::applyUnrecorded(const Commands& commands) {
  AppliedReply applied = applyCommands(state_, record_.random, commands);
  record_.history.replaceInForce(capture(record_.history.inForce()));
  return applied;
}

Result<AppliedReply> Table::play(Turn turn, std::size_t message, std::string_view reply, const Commands* commands) {
  if (text::cutUtf16(reply, kLongestReply).size() < reply.size()) {
    return fail(fault::kReplyTooLong(std::to_string(kLongestReply)));
  }
  History& history = record_.history;
  const auto partyAdvances = partyAdvancesIn(state_);
  const Snapshot& from = history.before(turn == Turn::NewSwipe ? message : message + 1);
  if (&from != &history.inForce()) seat(from);

  Random random = record_.random;
  AppliedReply applied =
      commands != nullptr ? applyCommands(state_, random, *commands) : applyReply(state_, random, reply);
  Swipe swipe{.reply = std::string(reply), .text = applied.text, .after = capture(from)};
  const Result<void> kept = checkRollCount(applied).and_then([&] {
    return turn == Turn::NewSwipe ? history.addSwipe(message, std::move(swipe))
                                  : history.extend(message, std::move(swipe));
  });
  if (!kept || message + 1 < history.messages().size()) seat(history.inForce());
  if (!kept) return std::unexpected(kept.error());
  record_.random = random;
  notePartyChange(partyAdvances);
  return applied;
}

Result<void> Table::selectSwipe(std::size_t message, std::size_t swipe) {
  return followHistory(record_.history.select(message, swipe));
}

Result<void> Table::deleteSwipe(std::size_t message, std::size_t swipe) {
  return followHistory(record_.history.deleteSwipe(message, swipe));
}

Result<void> Table::deleteMessage(std::size_t message) { return followHistory(record_.history.deleteMessage(message)); }

void Table::clearHistory() { record_.history = History(record_.history.inForce()); }

Result<void> Table::followHistory(Result<void> change) {
  const auto partyAdvances = partyAdvancesIn(state_);
  seat(record_.history.inForce());
  notePartyChange(partyAdvances);
  return change;
}

void Table::notePartyChange(const std::shared_ptr<const Build>& advancesBefore) {
  if (partyAdvancesIn(state_) == advancesBefore) return;
  const auto storedWith = [&](const Build* advances) {
    return advancedSheet(rules().party->sheet, record_.partyWritten.get(), advances);
  };
  if (storedWith(advancesBefore.get()) != storedWith(state_.party->advances.get())) ++record_.partyRevision;
}

}  // namespace bombowa::engine
