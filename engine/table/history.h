#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.h"
#include "state/clock.h"
#include "state/live_state.h"

namespace bombowa::engine {

/// The changes that play has made to one sheet. A null member means that there are none of that kind.
struct SheetProgress {
  std::shared_ptr<const LiveState> live;
  std::shared_ptr<const Build> advances;
};

/// The game state that history stores and restores. Parts that a reply did not change are shared with the snapshot
/// before it.
struct Snapshot {
  ById<SheetProgress> sheets;
  std::shared_ptr<const Clocks> clocks;  ///< Null for none.

  [[nodiscard]] SheetProgress progressOf(std::string_view slot) const;
  void setProgress(std::string_view slot, SheetProgress progress);
};

/// One alternative version of a message. Regenerating a reply adds a swipe.
struct Swipe {
  std::string reply;  ///< The reply as it was given.
  std::string text;   ///< The reply with its tags rewritten.
  Snapshot after;

  [[nodiscard]] std::size_t bytes() const { return reply.size() + text.size(); }
};

struct HistoryMessage {
  std::vector<Swipe> swipes;  ///< Never empty.
  std::size_t active = 0;
};

inline constexpr std::size_t kMaxSwipes = 50'000;
inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxHistoryBytes = 16 * kMebibyte;

/// The Game Master's replies, each with the state after it. Going back restores a stored state and replays nothing.
class History {
 public:
  History() = default;
  explicit History(Snapshot start) : start_(std::move(start)) {}

  [[nodiscard]] const Snapshot& start() const { return start_; }
  [[nodiscard]] const std::vector<HistoryMessage>& messages() const { return messages_; }
  /// The state before that message. The index one past the last message gives the current state.
  [[nodiscard]] const Snapshot& before(std::size_t message) const;
  [[nodiscard]] const Snapshot& inForce() const { return before(messages_.size()); }

  [[nodiscard]] Result<void> checkMessage(std::size_t message) const;

  /// Adds a swipe to the message and makes it active. The index one past the last message starts a new message.
  [[nodiscard]] Result<void> addSwipe(std::size_t message, Swipe swipe);
  /// Appends the texts to the message's active swipe, and replaces its snapshot.
  [[nodiscard]] Result<void> extend(std::size_t message, Swipe more);
  void replaceInForce(Snapshot snapshot);
  void changeEverySnapshot(const std::function<void(Snapshot&)>& change);

  [[nodiscard]] Result<void> select(std::size_t message, std::size_t swipe);
  [[nodiscard]] Result<void> deleteSwipe(std::size_t message, std::size_t swipe);
  [[nodiscard]] Result<void> deleteMessage(std::size_t message);

 private:
  [[nodiscard]] Result<void> checkRoom(std::size_t moreSwipes, std::size_t moreBytes) const;
  [[nodiscard]] Result<void> checkSwipe(std::size_t message, std::size_t swipe) const;
  void forget(const Swipe& swipe);

  Snapshot start_;
  std::vector<HistoryMessage> messages_;
  std::size_t swipeCount_ = 0, textBytes_ = 0;
};

}  // namespace bombowa::engine
