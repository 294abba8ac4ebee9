#include <array>
#include <string>

#include "scoreboard/commands/forms.h"
#include "scoreboard/run/call.h"
#include "scoreboard/syntax/parser.h"
#include "text/wording.h"

namespace bombowa::scoreboard {
namespace {

void explain(Call& call, const Form& form) {
  const text::Translation& translated = call.translation();
  call.tell(Note::Usage, text::translatedSyntax(usageOf(form), translated), translated(form.help));
}

/// One line for each command: its only form, or what may follow its name.
Result listCommands(Call& call) {
  const auto& commands = commandTree().root().children;
  for (const Node& command : commands) {
    if (command.forms.size() == 1) {
      explain(call, *command.forms.front());
    } else {
      call.tell(Note::Branches, command.token,
                text::translatedSyntax(expectedAfter(command, false, false), call.translation()));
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
  if (reached == nullptr || reached->forms.empty()) return call.fail(Problem::UnknownCommand, call.step().at, topic);
  for (const Form* form : reached->forms) explain(call, *form);
  return countOf(reached->forms.size());
}

constexpr std::array kHelpForms{
    Form{"help [<command>]", "Lists the commands, or explains the forms of one.", help},
};

}  // namespace

std::span<const Form> helpForms() { return kHelpForms; }

}  // namespace bombowa::scoreboard
