#include "scoreboard/commands/forms.h"

#include <array>

namespace bombowa::scoreboard {

const CommandTree& commandTree() {
  static const CommandTree kTree(std::array{objectiveForms(), scoreForms(), operationForms(), triggerForms(),
                                            teamForms(), teamOptionForms(), tagForms(), executeForms(), chatForms(),
                                            entityForms(), effectForms(), helpForms()});
  return kTree;
}

}  // namespace bombowa::scoreboard
