#include <array>
#include <type_traits>
#include <utility>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/call.h"
#include "scoreboard/run/render.h"
#include "scoreboard/syntax/parameters.h"

namespace bombowa::scoreboard {
namespace {

/// Every form here ends in the option's name and its value.
std::string_view optionName(const Call& call) {
  std::string_view syntax = call.step().form->syntax;
  syntax = syntax.substr(0, syntax.rfind(' '));
  return syntax.substr(syntax.rfind(' ') + 1);
}

bool refusesNoChange(const Call& call) { return call.step().form->syntax.starts_with("team "); }

template <class Value>
Result assignOption(Call& call, const Team& team, Value& option, Value value, std::string_view shown) {
  if (option == value && refusesNoChange(call)) {
    return call.fail(problem::kOptionUnchanged, call.step().lastTokenAt, team.name, optionName(call), shown);
  }
  if constexpr (std::is_same_v<Value, RichText>) {
    if (!call.hasRoomToReplace(option, value)) return std::nullopt;
    call.state().rewrite(option, std::move(value));
  } else {
    option = value;
  }
  call.tell(note::kOptionSet, team.name, optionName(call), shown);
  return 0;
}

template <auto Option, const auto& Names>
Result choose(Call& call) {
  Team* team = call.team(0);
  if (team == nullptr) return std::nullopt;
  auto& option = team->options.*Option;
  using Value = std::remove_reference_t<decltype(option)>;
  return assignOption(call, *team, option, static_cast<Value>(call.choice(1)), Names.at(call.choice(1)));
}

Result chooseColor(Call& call) {
  Team* team = call.team(0);
  if (team == nullptr) return std::nullopt;
  std::optional<Color> chosen;
  if (call.choice(1) < kColorNames.size()) chosen = static_cast<Color>(call.choice(1));
  return assignOption(call, *team, team->options.color, chosen, kTeamColorNames.at(call.choice(1)));
}

Result setTeamTitle(Call& call) {
  Team* team = call.team(0);
  const auto title = team == nullptr ? std::nullopt : render(call, call.argument<Text>(1));
  return title ? assignOption(call, *team, team->options.displayName, *title, title->plain()) : std::nullopt;
}

template <RichText TeamOptions::* Option>
Result setAffix(Call& call) {
  Team* team = call.team(0);
  auto text = team == nullptr ? std::nullopt : render(call, call.argument<Text>(1));
  if (!text || !call.hasRoomToReplace(team->options.*Option, *text)) return std::nullopt;
  call.tell(note::kOptionSet, team->name, optionName(call), text->plain());
  call.state().rewrite(team->options.*Option, *std::move(text));
  return 1;
}

constexpr auto kFriendlyFire = choose<&TeamOptions::friendlyFire, kBooleanNames>;
constexpr auto kSeeInvisibles = choose<&TeamOptions::seeFriendlyInvisibles, kBooleanNames>;
constexpr auto kNameTags = choose<&TeamOptions::nametagVisibility, kVisibilityNames>;
constexpr auto kDeathMessages = choose<&TeamOptions::deathMessageVisibility, kVisibilityNames>;
constexpr auto kCollisions = choose<&TeamOptions::collisionRule, kCollisionNames>;

constexpr Wording kColorHelp{"Colours the members' names, and picks their sidebar.",
                             "Koloruje imiona członków i wybiera ich panel boczny."};
constexpr Wording kFireHelp{"Says if members can hurt each other.", "Określa, czy członkowie mogą się nawzajem ranić."};
constexpr Wording kInvisiblesHelp{"Says if members see each other while invisible.",
                                  "Określa, czy członkowie widzą się nawzajem mimo niewidzialności."};
constexpr Wording kNameTagsHelp{"Says who sees the names over the members' heads.",
                                "Określa, kto widzi imiona nad głowami członków."};
constexpr Wording kDeathsHelp{"Says who hears of a member's death.", "Określa, kto dowiaduje się o śmierci członka."};
constexpr Wording kCollisionsHelp{"Says whom members push.", "Określa, kogo członkowie popychają."};

constexpr std::array kTeamOptionForms{
    Form{"team modify <team> color <color>", kColorHelp, chooseColor},
    Form{"team modify <team> friendlyFire <boolean>", kFireHelp, kFriendlyFire},
    Form{"team modify <team> seeFriendlyInvisibles <boolean>", kInvisiblesHelp, kSeeInvisibles},
    Form{"team modify <team> nametagVisibility <visibility>", kNameTagsHelp, kNameTags},
    Form{"team modify <team> deathMessageVisibility <visibility>", kDeathsHelp, kDeathMessages},
    Form{"team modify <team> collisionRule <collision>", kCollisionsHelp, kCollisions},
    Form{"team modify <team> displayName <json>", {"Changes a team's title.", "Zmienia tytuł zespołu."}, setTeamTitle},
    Form{"team modify <team> prefix <json>",
         {"Puts text before each member's name.", "Wstawia tekst przed imieniem każdego członka."},
         setAffix<&TeamOptions::prefix>},
    Form{"team modify <team> suffix <json>",
         {"Puts text after each member's name.", "Wstawia tekst po imieniu każdego członka."},
         setAffix<&TeamOptions::suffix>},
    Form{"scoreboard teams option <team:legacy> color <color>", kColorHelp, chooseColor},
    Form{"scoreboard teams option <team:legacy> friendlyfire <boolean:legacy>", kFireHelp, kFriendlyFire},
    Form{"scoreboard teams option <team:legacy> seeFriendlyInvisibles <boolean:legacy>", kInvisiblesHelp,
         kSeeInvisibles},
    Form{"scoreboard teams option <team:legacy> nametagVisibility <visibility>", kNameTagsHelp, kNameTags},
    Form{"scoreboard teams option <team:legacy> deathMessageVisibility <visibility>", kDeathsHelp, kDeathMessages},
    Form{"scoreboard teams option <team:legacy> collisionRule <collision>", kCollisionsHelp, kCollisions},
};

}  // namespace

std::span<const Form> teamOptionForms() { return kTeamOptionForms; }

}  // namespace bombowa::scoreboard
