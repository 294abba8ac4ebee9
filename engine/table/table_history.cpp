#include <algorithm>
#include <utility>

#include "commands/check_command.h"
#include "sheet/advances.h"
#include "table/messages.h"
#include "table/readdress.h"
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

/// Gives a snapshot the bags of another. No reply changes a bag, so a new swipe must end with those of the old one.
Snapshot withBagsOf(const Snapshot& other, Snapshot snapshot, const std::vector<Card>& cards) {
  for (const Card& card : cards) {
    SheetProgress progress = snapshot.progressOf(card.slot);
    const auto otherLive = other.progressOf(card.slot).live;
    const Bag bag = otherLive ? otherLive->bag : Bag();
    if (bag == (progress.live ? progress.live->bag : Bag())) continue;
    auto live = std::make_shared<LiveState>(progress.live ? *progress.live : LiveState());
    live->bag = bag;
    progress.live = std::move(live);
    snapshot.setProgress(card.slot, std::move(progress));
  }
  return snapshot;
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
  const bool isNew = message == history.messages().size();
  Snapshot from = history.before(turn == Turn::NewSwipe ? message : message + 1);
  if (!isNew) {
    from = withBagsOf(history.before(message + 1), std::move(from), record_.cards);
    seat(from);
    recallChecksBefore(message);
  }

  Random random = record_.random;
  AppliedReply applied =
      commands != nullptr ? applyCommands(state_, random, *commands) : applyReply(state_, random, reply);
  Swipe swipe{.reply = std::string(reply), .text = applied.text, .after = capture(std::move(from))};
  const Result<void> kept = checkRollCount(applied).and_then([&] {
    return turn == Turn::NewSwipe ? history.addSwipe(message, std::move(swipe))
                                  : history.extend(message, std::move(swipe));
  });
  if (!kept || message + 1 < history.messages().size()) seat(history.inForce());
  if (!kept) return std::unexpected(kept.error());
  recallChecksBefore(history.messages().size());
  record_.random = random;
  applied.laterMessages = history.messages().size() - message - 1;
  notePartyChange(partyAdvances);
  return applied;
}

Result<std::vector<AppliedReply>> Table::replayAfter(std::size_t message) {
  if (auto found = record_.history.checkMessage(message); !found) return std::unexpected(std::move(found.error()));
  Table replayed = *this;
  std::vector<AppliedReply> replies;
  for (std::size_t at = message + 1; at < record_.history.messages().size(); ++at) {
    const HistoryMessage& later = record_.history.messages()[at];
    auto applied = replayed.regenerate(at, readdressed(*this, later.swipes[later.active]));
    if (!applied) return std::unexpected(std::move(applied.error()));
    applied->laterMessages = 0;
    replies.push_back(std::move(*applied));
  }
  *this = std::move(replayed);
  return replies;
}

Result<void> Table::selectSwipe(std::size_t message, std::size_t swipe) {
  return followHistory(record_.history.select(message, swipe));
}

Result<void> Table::deleteSwipe(std::size_t message, std::size_t swipe) {
  return followHistory(record_.history.deleteSwipe(message, swipe));
}

Result<void> Table::deleteMessage(std::size_t message) { return followHistory(record_.history.deleteMessage(message)); }

void Table::clearHistory() {
  record_.history = History(record_.history.inForce());
  recallChecksBefore(0);
}

void Table::recallChecksBefore(std::size_t message) {
  state_.previousChecks.reset();
  if (message == 0) return;
  const HistoryMessage& previous = record_.history.messages()[message - 1];
  state_.previousChecks = checksToPushIn(rules(), previous.swipes[previous.active].text);
}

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
