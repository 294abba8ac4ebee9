#include <emscripten/bind.h>

#include "bridge/language.h"
#include "bridge/table.h"
#include "misfits/misfits.h"

namespace bombowa::bridge {
namespace {

std::string misfitsOfCharacter(const engine::Table& table, const std::string& whoJson) {
  return replyOf(placeOf(table, whoJson), [&](json::Writer& out, std::size_t place) {
    const engine::Sheet& sheet = table.state().characters[place].sheet;
    out.array(engine::misfitsOf(sheet.rules(), sheet.build()), [&](const engine::Misfit& misfit) {
      out.beginObject().member("code", codeOf(misfit)).member("message", messageOf(misfit, translation()));
      out.member("pointer", misfit.pointer).endObject();
    });
  });
}

EMSCRIPTEN_BINDINGS(misfits) { emscripten::function("tableMisfits", &misfitsOfCharacter); }

}  // namespace
}  // namespace bombowa::bridge
