#include "views/editing.h"

#include <cmath>

#include "format/format.h"

namespace bombowa::view {
namespace {

namespace format = ruleset::format;

Form::Type typeOf(const format::Shape& shape) {
  using enum format::Form;
  if (shape.name == format::valueRefShape().name) return Form::Type::Reference;
  switch (shape.form) {
    case Boolean: return shape.min == shape.max ? Form::Type::Choice : Form::Type::Boolean;
    case Number: return Form::Type::Number;
    case Integer: return Form::Type::Integer;
    case Text: return shape.rule == format::TextRule::Id ? Form::Type::Id : Form::Type::Text;
    case Word:
    case Tag: return Form::Type::Choice;
    case List:
    case Pair: return Form::Type::List;
    case Map: return Form::Type::Map;
    case Object:
    case Overlay:
    case Tagged: return Form::Type::Object;
    default: return Form::Type::Anything;
  }
}

Form formOf(const format::Shape& shape, const format::Shape* tagged) {
  std::vector<std::string_view> words = format::keyNames(shape, shape.bitsOf(format::Presence::Required));
  if (shape.form == format::Form::Word) words = format::wordsOf(shape);
  if (shape.form == format::Form::Boolean && shape.min == shape.max) words = {shape.max > 0 ? "true" : "false"};
  if (tagged != nullptr) {
    for (const format::Shape& variant : tagged->options) words.push_back(variant.tag);
  }
  const bool isCount = shape.form != format::Form::Number && shape.form != format::Form::Integer;
  const auto bound = [&](double limit) {
    const bool tells = shape.form != format::Form::Boolean && std::abs(limit) < format::kLargestInteger;
    return tells && (limit != 0 || !isCount) ? std::optional{limit} : std::nullopt;
  };
  const auto growthOf = [](const format::Growth& step) { return Form::Growth{step.count, versionText(step.minor)}; };
  return {.type = typeOf(shape),
          .min = bound(shape.min),
          .max = bound(shape.max),
          .excludesMin = shape.excludesMin,
          .promptSafe = shape.rule == format::TextRule::PromptSafe,
          .words = std::move(words),
          .growth = each(shape.growth, growthOf)};
}

Help::Depth depthOf(const assist::Help& help) {
  if (help.depth == format::Depth::Unchecked) return Help::Depth::Unchecked;
  return help.depth == format::Depth::Simulated ? Help::Depth::Simulated : Help::Depth::NotSimulated;
}

}  // namespace

std::vector<Edit> editsOf(std::span<const assist::Edit> edits, const text::LineIndex& lines) {
  return each(edits, [&](const assist::Edit& edit) { return Edit{rangeOf(edit.span, lines), edit.insert}; });
}

Completions completionsOf(const assist::Completions& found, const text::LineIndex& lines) {
  const auto suggestionOf = [](const assist::Suggestion& one) {
    return Suggestion{.kind = one.kind,
                      .label = one.label,
                      .snippet = one.snippet,
                      .detail = one.detail,
                      .needs = one.needs,
                      .help = one.help,
                      .capabilityApi = one.minor > 0 ? std::optional{versionText(one.minor)} : std::nullopt};
  };
  return {.replaced = rangeOf(found.replaced, lines),
          .typedFrom = lines.positionOf(found.typedFrom),
          .commaAt = found.commaAt.transform([&](std::uint32_t at) { return lines.positionOf(at); }),
          .suggestions = each(found.suggestions, suggestionOf)};
}

Help helpOf(const assist::Help& help, const text::LineIndex& lines) {
  const format::Key& key = *help.described.key;
  const auto formOfOption = [&](const format::Shape* option) { return formOf(*option, help.described.tagged); };
  return {.range = rangeOf(help.span, lines),
          .key = key.name,
          .help = key.help,
          .required = !help.isElement && key.presence == format::Presence::Required,
          .fallback = unlessEmpty(help.isElement ? "" : key.fallback),
          .forms = each(assist::optionsOf(*help.described.shape), formOfOption),
          .capabilityApi = versionText(help.minor),
          .depth = depthOf(help)};
}

std::vector<std::vector<Fix>> fixesOf(const assist::Source& source, const ruleset::Report& report) {
  const text::LineIndex lines(source.text);
  return each(assist::fixesFor(source.text, *source.shape, report), [&](const std::vector<assist::Fix>& fixes) {
    return each(fixes, [&](const assist::Fix& fix) { return Fix{fix.kind, fix.subject, editsOf(fix.edits, lines)}; });
  });
}

NameInfo nameInfoOf(const assist::Symbol& symbol, std::span<const text::LineIndex> lines) {
  const auto mentionOf = [&](const assist::Mention& mention) {
    return Mention{.range = rangeOf(mention.span, lines[mention.source]),
                   .document = mention.source == 0 ? DocumentName::Ruleset : DocumentName::Arena,
                   .path = mention.path,
                   .byLabel = mention.byLabel};
  };
  return {.name = symbol.name,
          .label = symbol.label,
          .declaration = mentionOf(symbol.declaration),
          .uses = each(symbol.uses, mentionOf),
          .doubtful = each(symbol.doubtful, mentionOf)};
}

}  // namespace bombowa::view
