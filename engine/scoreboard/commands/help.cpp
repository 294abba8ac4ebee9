#include <array>
#include <string>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/call.h"
#include "scoreboard/syntax/messages.h"
#include "scoreboard/syntax/parser.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

void explain(Call& call, const Form& form) {
  call.tell(note::kUsage, Phrase::syntax(usageOf(form)), form.help.in(call.language()));
}

/// One line for each command: its only form, or what may follow its name.
Result listCommands(Call& call) {
  const auto& commands = commandTree().root().children;
  for (const Node& command : commands) {
    if (command.forms.size() == 1) {
      explain(call, *command.forms.front());
    } else {
      call.tell(note::kBranches, command.token, Phrase::syntax(expectedAfter(command, false, false)));
    }
  }
  return countOf(commands.size());
}

Result help(Call& call) {
  constexpr std::size_t kSteps = 512;
  if (!call.afford(kSteps)) return std::nullopt;
  if (!call.has(0)) return listCommands(call);
  const std::string& topic = call.argument<Text>(0).front().literal;
  const Node* reached = parse(commandTree(), topic + " ").frontier.node;
  if (reached == nullptr || reached->forms.empty()) return call.fail(problem::kUnknownCommand, call.step().at, topic);
  for (const Form* form : reached->forms) explain(call, *form);
  return countOf(reached->forms.size());
}

constexpr std::array kHelpForms{
    Form{"help [<command>]",
         {"Lists the commands, or explains the forms of one.", "Wylicza polecenia albo objaśnia formy jednego z nich."},
         help},
};

}  // namespace

std::span<const Form> helpForms() { return kHelpForms; }

}  // namespace bombowa::scoreboard
