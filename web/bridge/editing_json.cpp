#include "bridge/editing_json.h"

#include <array>
#include <cmath>
#include <utility>

#include "bridge/language.h"
#include "format/format.h"

namespace bombowa::bridge::editing {
namespace {

namespace format = ruleset::format;

template <std::size_t N>
using Names = std::array<std::string_view, N>;
// Each in the order of its enum.
constexpr Names<5> kSuggestionKinds{"requiredKey", "key", "word", "name", "structure"};
constexpr Names<3> kDepths{"simulated", "notSimulated", "unchecked"};
constexpr Names<14> kForms{"anything", "boolean", "number", "integer", "text",   "choice", "choice",
                           "list",     "list",    "map",    "object",  "object", "object", "anything"};
constexpr Names<13> kFixKinds{"replace",         "addKey",          "remove",   "removeEarlier", "removeComment",
                              "keepComment",     "removeComma",     "addComma", "quote",         "unwrap",
                              "removeInvisible", "doubleBackslash", "mendAll"};

void writePosition(json::Writer& out, std::uint32_t offset, const text::LineIndex& lines) {
  const text::Position position = lines.positionOf(offset);
  out.object([&] { out.member("line", position.line).member("column", position.column); });
}

void writeForm(json::Writer& out, const format::Shape& shape, const format::Shape* tagged) {
  std::string_view type = kForms.at(std::to_underlying(shape.form));
  std::vector<std::string_view> words = format::keyNames(shape, shape.bitsOf(format::Presence::Required));
  if (shape.form == format::Form::Word) words = format::wordsOf(shape);
  if (shape.rule == format::TextRule::Id) type = "id";
  if (shape.name == format::valueRefShape().name) type = "reference";
  if (shape.form == format::Form::Boolean && shape.min == shape.max) {
    type = "choice";
    words = {shape.max > 0 ? "true" : "false"};
  }
  if (tagged != nullptr) {
    for (const format::Shape& variant : tagged->options) words.push_back(variant.tag);
  }
  const bool isCount = shape.form != format::Form::Number && shape.form != format::Form::Integer;
  const auto bound = [&](double limit) {
    const bool tells = shape.form != format::Form::Boolean && std::abs(limit) < format::kLargestInteger;
    return tells && (limit != 0 || !isCount) ? std::optional{limit} : std::nullopt;
  };
  out.beginObject().member("type", type).member("min", bound(shape.min)).member("max", bound(shape.max));
  out.member("excludesMin", shape.excludesMin).member("promptSafe", shape.rule == format::TextRule::PromptSafe);
  out.key("words").array(words).key("growth").array(shape.growth, [&](const format::Growth& step) {
    out.object([&] { out.member("count", step.count).member("capabilityApi", versionText(step.minor)); });
  });
  out.endObject();
}

}  // namespace

void writeEdits(json::Writer& out, std::span<const assist::Edit> edits, const text::LineIndex& lines) {
  out.array(edits, [&](const assist::Edit& edit) {
    out.object([&] { writeRange(out.member("insert", edit.insert), edit.span, lines); });
  });
}

void writeCompletions(json::Writer& out, const assist::Completions& found, const text::LineIndex& lines) {
  out.beginObject().key("replaced").object([&] { writeRange(out, found.replaced, lines); });
  writePosition(out.key("typedFrom"), found.typedFrom, lines);
  out.key("commaAt");
  found.commaAt ? writePosition(out, *found.commaAt, lines) : static_cast<void>(out.null());
  out.key("suggestions").array(found.suggestions, [&](const assist::Suggestion& each) {
    out.beginObject().member("kind", kSuggestionKinds.at(std::to_underlying(each.kind))).member("label", each.label);
    out.member("snippet", each.snippet).member("detail", each.detail).member("needs", each.needs);
    out.member("help", translation()(each.help));
    out.member("capabilityApi", each.minor > 0 ? std::optional{versionText(each.minor)} : std::nullopt).endObject();
  });
  out.endObject();
}

void writeHelp(json::Writer& out, const assist::Help& help, const text::LineIndex& lines) {
  const format::Key& key = *help.described.key;
  const bool hasFallback = !help.isElement && !key.fallback.empty();
  writeRange(out.beginObject(), help.span, lines);
  out.member("key", key.name).member("help", translation()(key.help));
  out.member("required", !help.isElement && key.presence == format::Presence::Required);
  out.member("fallback", hasFallback ? std::optional{key.fallback} : std::nullopt);
  out.key("forms").array(assist::optionsOf(*help.described.shape),
                         [&](const format::Shape* option) { writeForm(out, *option, help.described.tagged); });
  out.member("capabilityApi", versionText(help.minor))
      .member("depth", help.isPartlyChecked ? "partlyChecked" : kDepths.at(std::to_underlying(help.depth)));
  out.endObject();
}

void writeFixes(json::Writer& out, std::span<const std::vector<assist::Fix>> fixes, const text::LineIndex& lines) {
  out.array(fixes, [&](const std::vector<assist::Fix>& ofOne) {
    out.array(ofOne, [&](const assist::Fix& fix) {
      out.beginObject().member("kind", kFixKinds.at(std::to_underlying(fix.kind))).member("subject", fix.subject);
      writeEdits(out.key("edits"), fix.edits, lines);
      out.endObject();
    });
  });
}

void writeSymbol(json::Writer& out, const assist::Symbol& symbol, std::span<const text::LineIndex> lines) {
  const auto writeMention = [&](const assist::Mention& mention) {
    out.beginObject().member("document", mention.source == 0 ? "ruleset" : "arena").member("path", mention.path);
    out.member("byLabel", mention.byLabel);
    writeRange(out, mention.span, lines[mention.source]);
    out.endObject();
  };
  out.beginObject().member("name", symbol.name).member("label", symbol.label).key("declaration");
  writeMention(symbol.declaration);
  out.key("uses").array(symbol.uses, writeMention).key("doubtful").array(symbol.doubtful, writeMention).endObject();
}

}  // namespace bombowa::bridge::editing
