#include "table/history.h"

#include <algorithm>

#include "table/messages.h"

namespace bombowa::engine {
namespace {

template <class Items>
void eraseAt(Items& items, std::size_t at) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(at));
}

}  // namespace

SheetProgress Snapshot::progressOf(std::string_view slot) const {
  const SheetProgress* progress = lookUp(sheets, slot);
  return progress ? *progress : SheetProgress();
}

void Snapshot::setProgress(std::string_view slot, SheetProgress progress) {
  if (progress.live || progress.advances) {
    sheets.insert_or_assign(std::string(slot), std::move(progress));
  } else {
    sheets.erase(std::string(slot));
  }
}

const Snapshot& History::before(std::size_t message) const {
  if (message == 0) return start_;
  const HistoryMessage& previous = messages_[message - 1];
  return previous.swipes[previous.active].after;
}

Result<void> History::checkRoom(std::size_t moreSwipes, std::size_t moreBytes) const {
  if (swipeCount_ + moreSwipes <= kMaxSwipes && textBytes_ + moreBytes <= kMaxHistoryBytes) return {};
  return fail(fault::kHistoryFull(std::to_string(kMaxSwipes), std::to_string(kMaxHistoryBytes / kMebibyte)));
}

Result<void> History::checkMessage(std::size_t message) const {
  if (messages_.empty()) return fail(fault::kNoReplies);
  if (message >= messages_.size()) return fail(fault::kNoSuchMessage(std::to_string(messages_.size() - 1)));
  return {};
}

Result<void> History::checkSwipe(std::size_t message, std::size_t swipe) const {
  if (auto found = checkMessage(message); !found) return found;
  const std::size_t count = messages_[message].swipes.size();
  if (swipe >= count) return fail(fault::kNoSuchSwipe(std::to_string(count - 1)));
  return {};
}

Result<void> History::addSwipe(std::size_t message, Swipe swipe) {
  if (auto room = checkRoom(1, swipe.bytes()); !room) return room;
  ++swipeCount_;
  textBytes_ += swipe.bytes();
  if (message == messages_.size()) messages_.emplace_back();
  messages_[message].active = messages_[message].swipes.size();
  messages_[message].swipes.push_back(std::move(swipe));
  return {};
}

Result<void> History::extend(std::size_t message, Swipe more) {
  if (auto room = checkRoom(0, more.bytes()); !room) return room;
  textBytes_ += more.bytes();
  Swipe& swipe = messages_[message].swipes[messages_[message].active];
  swipe.reply += more.reply;
  swipe.text += more.text;
  swipe.after = std::move(more.after);
  return {};
}

void History::replaceInForce(Snapshot snapshot) {
  (messages_.empty() ? start_ : messages_.back().swipes[messages_.back().active].after) = std::move(snapshot);
}

void History::changeEverySnapshot(const std::function<void(Snapshot&)>& change) {
  change(start_);
  for (HistoryMessage& message : messages_) {
    for (Swipe& swipe : message.swipes) change(swipe.after);
  }
}

Result<void> History::select(std::size_t message, std::size_t swipe) {
  return checkSwipe(message, swipe).transform([&] { messages_[message].active = swipe; });
}

Result<void> History::deleteSwipe(std::size_t message, std::size_t swipe) {
  if (auto found = checkSwipe(message, swipe); !found) return found;
  auto& [swipes, active] = messages_[message];
  if (swipes.size() == 1) return fail(fault::kOnlySwipe);
  forget(swipes[swipe]);
  eraseAt(swipes, swipe);
  active = std::min(swipe < active ? active - 1 : active, swipes.size() - 1);
  return {};
}

Result<void> History::deleteMessage(std::size_t message) {
  return checkMessage(message).transform([&] {
    for (const Swipe& swipe : messages_[message].swipes) forget(swipe);
    eraseAt(messages_, message);
  });
}

void History::forget(const Swipe& swipe) {
  --swipeCount_;
  textBytes_ -= swipe.bytes();
}

}  // namespace bombowa::engine
