#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/failure.h"
#include "checks/request.h"
#include "commands/clock_command.h"
#include "commands/sheet_command.h"
#include "random/random.h"
#include "sheet/table_state.h"
#include "tags/receipt.h"

namespace bombowa::engine {

struct CheckRecord;

struct AppliedTag {
  Receipt receipt;   ///< The tag's attributes, as rewritten.
  std::string text;  ///< The whole tag, as rewritten.
  Phrase digest;
  std::optional<Failure> hint;               ///< On a refused tag: the cause, where the reason does not tell it.
  Phrase refusal;                            ///< On a refused tag: its reason, in words.
  std::shared_ptr<const CheckRecord> check;  ///< On a skill check.
};

/// Rolled in one reply, with one for each member of a group. Marinara has no such limit; it bounds a result's size.
inline constexpr std::size_t kMostChecks = 4000;

struct AppliedReply {
  std::string text;              ///< The reply with its tags rewritten.
  std::string narration;         ///< The reply without them.
  std::vector<AppliedTag> tags;  ///< In reading order.
};

/// Settles every check, then every sheet tag, then every clock tag. `actor` is whom a tag without `who` means.
/// Once there are more than `kMostChecks`, further checks stay prose.
[[nodiscard]] AppliedReply applyReply(TableState& state, Random& random, std::string_view reply, std::size_t actor = 0);

/// What a button or the arena asks for. It needs no parsing, and its tag is only there for the log and for history.
struct Command {
  std::string tag;
  std::variant<SheetCommand, ClockRequest, CheckRequest> request;
};
using Commands = std::vector<Command>;

/// The reply that a Game Master would write for them.
[[nodiscard]] std::string replyFor(const Commands& commands);
/// Gives what applyReply() would give for that reply.
[[nodiscard]] AppliedReply applyCommands(TableState& state, Random& random, const Commands& commands);

/// A text with its tags hidden, and none of them applied.
[[nodiscard]] std::string narrationOf(std::string_view text);

}  // namespace bombowa::engine
