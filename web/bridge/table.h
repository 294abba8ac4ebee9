#pragma once

#include "bridge/call.h"
#include "saving/save.h"
#include "sheet/admission.h"
#include "views/builder.h"
#include "views/catalogs.h"
#include "views/explanation.h"
#include "views/prompt.h"
#include "views/scoreboard.h"
#include "views/table.h"

namespace bombowa::bridge {

using Who = Json<"Who">;
using Reply = Text<engine::kLongestReply>;

/// One game: characters, party, clocks and history. A call that throws has changed nothing.
class Table {
 public:
  std::shared_ptr<engine::Table> held;

  /// Settles the tags of a Game Master's reply, and adds it to history.
  Result<view::AppliedReply> apply(Reply reply);
  /// `who` may also be `"$party"`, for the party sheet.
  Result<double> read(const Who& who, const Json<"ValueReference">& reference);
  /// Gives the number that `read` would, with the values that it is directly made of.
  Result<view::Explanation> explain(const Who& who, const Json<"Figure">& figure);

  /// The exact chances of `critical_success`, `success`, `failure` and `critical_failure`, or `{}` for a check that
  /// would not be rolled. As in a tag, `who` may be `"party"`, and `null` is the player.
  Result<view::Record<double>> odds(const Json<"Who | null">& who, const Json<"CheckRequest">& check);
  /// The odds with what lies behind them: the parts of the number, each band's chance, or why there is no roll.
  Result<view::Forecast> forecast(const Json<"Who | null">& who, const Json<"CheckRequest">& check);
  Result<view::CheckMenu> checkMenu(const Json<"Who | null">& who = {R"("")"});
  /// What the Game Master is given now.
  Result<view::Prompt> prompt(const Json<"PromptOptions">& options = {"{}"});
  Result<view::PromptParts> promptParts(const Json<"PromptOptions">& options = {"{}"});

  /// The names, with the player's first.
  std::vector<std::string> characters();
  /// The player's, unless another is named.
  Result<view::SheetView> sheet(const Who& who = {"0"});
  /// `null` when the ruleset has no party sheet.
  std::optional<view::PartyDraft> party();
  std::vector<view::Clock> clocks();
  view::TableState state();

  Result<void> addCharacter(const Json<"NewCharacter">& character);
  /// They keep their sheet, live state and history.
  Result<void> renameCharacter(const Who& who, std::string_view name);
  Result<void> removeCharacter(const Who& who);
  /// With what `advance` has changed.
  Result<engine::Build> build(const Who& who);
  /// Replaces the whole build. Live state stays, so no edit undoes damage.
  Result<void> setBuild(const Who& who, const Json<"Build | StoredSheet">& build);
  /// Marinara's stored sheet, as JSON text.
  Result<std::string> exportSheet(const Who& who);
  /// Reads such a text and migrates it, ready for `addCharacter` or `setBuild`. Changes nothing.
  Result<engine::StoredSheet> importSheet(Text<engine::kMaxSheetFileBytes> text);
  /// What the rules cannot read in a build: an unknown id, tier or enum value, or a wrong type. At most 20.
  Result<std::vector<view::Misfit>> misfits(const Who& who = {"0"});
  /// `revision` is the one that the draft was opened at. A refusal is a result, not an exception.
  view::PartySave saveParty(const Json<"Build | StoredSheet">& build, double revision);

  /// In this and the next two, `who` may also be `"$party"`.
  Result<std::vector<view::CatalogView>> catalogs(const Who& who);
  /// What the catalog with that id offers, in the file's order.
  Result<view::EntryPage> entries(const Who& who, std::string_view catalog, const Json<"EntryQuery">& query = {"{}"});
  /// Adds the rows of `catalog/entry` to the sheet, all of them or none. It is an edit, as `setBuild` is.
  Result<void> pick(const Who& who, std::string_view ref);
  Result<view::BagView> bag(const Who& who);
  /// Sets how many of an item are held, equipped and bound. A change is a message in history.
  Result<void> hold(const Who& who, std::string_view ref, const Json<"ItemCounts">& counts = {"{}"});

  /// `null` when that sheet has no guided builder. In this and the next three, `who` may also be `"$party"`, or
  /// `"$new"` for a character who is yet to join.
  Result<std::optional<view::BuilderView>> builder(const Who& who);
  /// Changes the draft, which `save` keeps. Gives `null`, or why nothing was changed.
  Result<std::optional<view::BuilderRemark>> answerBuilder(const Who& who, const Json<"BuilderAnswer">& answer);
  /// Writes the draft to the sheet, even with steps still open. A new character takes the last place.
  Result<void> finishBuilder(const Who& who);
  Result<void> discardBuilder(const Who& who);

  /// The messages from that index on. A negative one counts from the end.
  std::vector<view::Message> history(double from = 0);
  /// Adds a swipe, from the state before the message. Here and below, `message` is the latest unless given.
  Result<view::AppliedReply> regenerate(Reply reply, std::optional<double> message = {});
  /// Adds text to the active swipe, and settles only the new tags.
  Result<view::AppliedReply> continueReply(Reply reply, std::optional<double> message = {});
  Result<void> selectSwipe(double swipe, std::optional<double> message = {});
  Result<void> deleteSwipe(double swipe, std::optional<double> message = {});
  Result<void> deleteMessage(std::optional<double> message = {});
  /// Forgets every message and keeps the state in force.
  void clearHistory();

  /// The text in force, as it was given.
  std::string_view ruleset();
  /// The ids of the layers in force.
  std::vector<std::string> layers();
  /// Goes on under another text or other layers, keeping characters, live state and history. Layers stay as chosen
  /// unless given; unknown and conflicting ones are left out. Throws an Error with `diagnostics` on an invalid text.
  Result<void> setRuleset(Source text, const Json<"{ layers?: string[] }">& options = {"{}"});
  /// All of the table as text, for `restoreTable`.
  Result<std::string> save();
  bool holdsTag(Reply text);
  /// What can be typed at the cursor, which is at the end unless given. `null` outside a tag.
  std::optional<view::CommandCompletion> complete(Reply text, double cursor = INT32_MAX);
};

[[nodiscard]] Owned<Table> owned(engine::Table table);

}  // namespace bombowa::bridge
