#include <emscripten/bind.h>

#include "bridge/language.h"
#include "bridge/sheet_view.h"
#include "bridge/table.h"
#include "clocks/clock_json.h"
#include "live/live_json.h"
#include "load/load.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

using engine::Character;
using engine::Result;
using engine::Table;

Result<const Character*> characterOf(const Table& table, std::string_view whoJson) {
  return placeOf(table, whoJson).transform([&](std::size_t place) { return &table.state().characters[place]; });
}

std::string readValue(const Table& table, const std::string& whoJson, const std::string& refJson) {
  const auto value = sheetHolderOf(table, whoJson).and_then([&](const Character* holder) {
    return referenceOn(table, holder->sheet, refJson).transform([&](const auto& ref) {
      return holder->sheet.read(ref);
    });
  });
  // The number crosses as text, because JSON has no NaN.
  return replyOf(value, [](json::Writer& out, double number) { out.value(text::numberText(number)); });
}

std::string names(const Table& table) {
  return answer([&](json::Writer& out) {
    out.array(table.state().characters, [&](const Character& character) { out.value(character.name); });
  });
}

template <Offers offers>
std::string view(const Table& table, const std::string& whoJson) {
  return replyOf(characterOf(table, whoJson), [&](json::Writer& out, const Character* character) {
    writeSheetView(out, table.rules(), *character, offers);
  });
}

std::string storedSheet(const Table& table, const std::string& whoJson) {
  return replyOf(characterOf(table, whoJson), [](json::Writer& out, const Character* character) {
    writeStoredSheet(out, character->sheet.stored());
  });
}

/// Null without a party. `writeMore(const Character&)` adds members.
template <class WriteMore>
void writeParty(json::Writer& out, const Table& table, const WriteMore& writeMore) {
  const auto& party = table.state().party;
  if (!party) {
    out.null();
    return;
  }
  out.object([&] {
    writeStoredSheet(out.member("revision", table.record().partyRevision).key("sheet"), party->sheet.stored());
    writeMore(*party);
  });
}

void writePartyDraft(json::Writer& out, const Table& table) {
  writeParty(out, table, [&](const Character& party) { writeSheetView(out.key("view"), table.rules(), party); });
}

std::string partyDraft(const Table& table) {
  return answer([&](json::Writer& out) { writePartyDraft(out, table); });
}

std::string saveParty(Table& table, const std::string& sheetJson, double revision) {
  const Result<void> saved = !table.state().party
                                 ? engine::fail(engine::Fault::NoParty)
                                 : engine::readJson(sheetJson, engine::readGivenSheet).and_then([&](const auto& sheet) {
                                     return table.saveParty(sheet, revision);
                                   });
  const bool isStale = !saved && saved.error().fault == engine::Fault::StaleRevision;
  return answer([&](json::Writer& out) {
    out.object([&] {
      out.member("ok", saved.has_value());
      if (!saved) {
        out.member("reason", isStale || !table.state().party ? codeOf(saved.error()) : "invalid");
        out.member("message", messageOf(saved.error(), translation()));
      }
      if (saved || isStale) writePartyDraft(out.key("party"), table);
    });
  });
}

std::string clocks(const Table& table) {
  return answer([&](json::Writer& out) {
    engine::writeClocks(out, table.rules().clocks ? table.state().clocks : engine::Clocks());
  });
}

std::string wholeState(const Table& table) {
  return answer([&](json::Writer& out) {
    const auto writeLive = [&](const Character& character) { writeLiveState(out.key("live"), character.sheet.live()); };
    out.object([&] {
      out.key("characters").array(table.state().characters, [&](const Character& character) {
        out.object([&] {
          writeStoredSheet(out.member("name", character.name).key("sheet"), character.sheet.stored());
          writeLive(character);
        });
      });
      writeParty(out.key("party"), table, writeLive);
      engine::writeClocks(out.key("clocks"), table.state().clocks);
    });
  });
}

std::string addCharacter(Table& table, const std::string& characterJson) {
  return replyOf(engine::readJson(characterJson, readCharacter).and_then([&](const engine::NewCharacter& character) {
    return table.addCharacter(character);
  }));
}

std::string renameCharacter(Table& table, const std::string& whoJson, const std::string& name) {
  return replyOf(
      placeOf(table, whoJson).and_then([&](std::size_t place) { return table.renameCharacter(place, name); }));
}

std::string removeCharacter(Table& table, const std::string& whoJson) {
  return replyOf(placeOf(table, whoJson).and_then([&](std::size_t place) { return table.removeCharacter(place); }));
}

std::string setBuild(Table& table, const std::string& whoJson, const std::string& sheetJson) {
  const auto place = placeOf(table, whoJson);
  if (!place) return refusalOf(place.error());
  const auto sheet = engine::readJson(sheetJson, engine::readGivenSheet);
  return sheet ? replyOf(table.setSheet(*place, *sheet)) : refusalOf(sheet.error());
}

std::string importSheet(const Table& table, const std::string& text) {
  return replyOf(engine::importSheet(table.rules().sheet, text), engine::writeStoredSheet);
}

}  // namespace

Result<const Character*> sheetHolderOf(const Table& table, std::string_view whoJson) {
  if (whoJson != R"("$party")") return characterOf(table, whoJson);
  const auto& party = table.state().party;
  return party ? Result<const Character*>(&*party) : engine::fail(engine::Fault::NoParty);
}

Result<ruleset::ValueRef> referenceOn(const Table& table, const engine::Sheet& sheet, std::string_view refJson) {
  ruleset::LoadedRef loaded = ruleset::loadValueRef(refJson, table.rules(), sheet.rules());
  if (loaded.ref) return *loaded.ref;
  return std::unexpected(engine::rejection(engine::Fault::InvalidReference, refJson, std::move(loaded.report)));
}

EMSCRIPTEN_BINDINGS(table_sheets) {
  emscripten::function("tableRead", &readValue);
  emscripten::function("tableNames", &names);
  emscripten::function("tableSheetView", &view<Offers::Listed>);
  emscripten::function("tableSheetInPlay", &view<Offers::LeftEmpty>);
  emscripten::function("tableStoredSheet", &storedSheet);
  emscripten::function("tableParty", &partyDraft);
  emscripten::function("tableSaveParty", &saveParty);
  emscripten::function("tableClocks", &clocks);
  emscripten::function("tableState", &wholeState);
  emscripten::function("tableAddCharacter", &addCharacter);
  emscripten::function("tableRenameCharacter", &renameCharacter);
  emscripten::function("tableRemoveCharacter", &removeCharacter);
  emscripten::function("tableSetBuild", &setBuild);
  emscripten::function("tableImportSheet", &importSheet);
  emscripten::constant("mostSheetFileBytes", engine::kMaxSheetFileBytes);
}

}  // namespace bombowa::bridge
