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
#include "tags/slips.h"

namespace bombowa::engine {

struct CheckRecord;

struct AppliedTag {
  Receipt receipt;   ///< The tag's attributes, as rewritten.
  std::string text;  ///< The whole tag, as rewritten.
  /// A one-line summary of the tag and its result.
  Phrase digest;
  std::optional<Failure> hint;               ///< Explains a refusal whose `reason` does not show the cause.
  Phrase refusal;                            ///< The refusal's reason as a sentence, if the tag was refused.
  std::shared_ptr<const CheckRecord> check;  ///< The check's record, if the tag is a skill check.
};

/// The most rolls in one reply, counting each member of a group. Marinara has no such limit; ours bounds the size of
/// the result.
inline constexpr std::size_t kMostChecks = 4000;

struct AppliedReply {
  std::string text;              ///< The reply with its tags rewritten.
  std::string narration;         ///< The reply without its tags.
  std::vector<AppliedTag> tags;  ///< In reading order.
  std::vector<Slip> slips{};
  std::size_t laterMessages = 0;  ///< How many messages follow this one in history. They do not see its changes.
};

/// Runs every check, then every sheet tag, then every clock tag. `actor` is the character meant by a tag without `who`.
/// Once there are more than `kMostChecks` rolls, further checks are left as plain text.
[[nodiscard]] AppliedReply applyReply(TableState& state, Random& random, std::string_view reply, std::size_t actor = 0);

/// A request from a button or the arena. It needs no parsing, and its tag is only for the log and for history.
struct Command {
  std::string tag;
  std::variant<SheetCommand, ClockRequest, CheckRequest> request;
};
using Commands = std::vector<Command>;

/// The reply that a Game Master would write to run these commands.
[[nodiscard]] std::string replyFor(const Commands& commands);
/// Runs the commands, with the same result as applyReply() on replyFor(commands).
[[nodiscard]] AppliedReply applyCommands(TableState& state, Random& random, const Commands& commands);

/// Returns the text without its tags, and runs none of them.
[[nodiscard]] std::string narrationOf(std::string_view text);

}  // namespace bombowa::engine
