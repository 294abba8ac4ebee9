#include "commands/completion.h"

#include <algorithm>

#include "commands/check_parameters.h"
#include "commands/clock_command.h"
#include "commands/forms.h"
#include "commands/offers.h"
#include "tags/finder.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// The parameters and usage lines that still fit a partly typed tag.
struct Forms {
  std::vector<Parameter> parameters;
  std::vector<TagCompletion::Usage> usage;
};

Forms sheetForms(const TableState& state, const Attributes& attributes) {
  std::vector<const SheetForm*> rows = sheetFormsNamed(attributes.trimmed("op"));
  const SheetForm* selected = sheetFormOf(attributes);
  if (selected != nullptr && !selected->selectedBy.empty()) rows = {selected};

  Forms forms{.parameters = {kOpParameter}};
  for (const SheetForm* row : rows) {
    forms.parameters.append_range(row->parameters);
    forms.usage.push_back({syntaxOf(*row), row->help});
  }
  if (!attributes.find("sheet")) forms.parameters.push_back(kWhoParameter);
  const bool suitsParty = rows.empty() || std::ranges::any_of(rows, &SheetForm::onPartySheet);
  if (state.party && suitsParty && !attributes.find("who")) forms.parameters.push_back(kSheetParameter);
  return forms;
}

Forms clockForms(const Attributes& attributes) {
  const auto actions = clockActions();
  const bool anyChosen = std::ranges::any_of(actions, [&](const auto& action) { return action.askedIn(attributes); });
  Forms forms{.parameters = {kClockName}};
  for (const ClockAction& action : actions) {
    if (anyChosen && !action.askedIn(attributes)) continue;
    forms.parameters.push_back(action.parameter);
    forms.usage.push_back({syntaxOf(action), action.help});
  }
  return forms;
}

Forms formsOf(TagKind kind, const TableState& state, const Attributes& attributes) {
  if (kind == TagKind::Sheet) return sheetForms(state, attributes);
  if (kind == TagKind::Clock) return clockForms(attributes);
  const std::vector<Parameter> parameters = checkParameters(*state.rules);
  return {.parameters = parameters,
          .usage = {{syntaxOf("[skill_check:", parameters),
                     {"Rolls a check. Give either dc or difficulty.", "Wykonuje test. Podaj dc albo difficulty."}}}};
}

void suggest(TagCompletion& completion, std::string_view typed, std::string_view name, std::string suggestion) {
  if (text::comparableName(name).starts_with(text::comparableName(typed)) &&
      !std::ranges::contains(completion.suggestions, suggestion)) {
    completion.suggestions.push_back(std::move(suggestion));
  }
}

/// Finds the attribute whose value is being typed at the end of `body`. The caller has appended one letter to `body`.
const Attribute* openAttribute(const Attributes& attributes, std::string_view body) {
  for (const Attribute& attribute : attributes.all()) {
    const char first = body[attribute.valueBegin];
    const bool unclosed = (first == '"' || first == '\'') && !body.substr(attribute.valueBegin + 1).contains(first);
    if (unclosed || attribute.end == body.size()) return &attribute;
  }
  return nullptr;
}

std::size_t startOfLastWord(std::string_view body) {
  std::size_t start = body.size();
  while (start > 0 && isWordCharacter(body[start - 1])) --start;
  return start;
}

/// Completes the body of a tag. The result's `from` is counted from the start of the body.
TagCompletion completeBody(TagKind kind, const TableState& state, std::string_view body, std::string_view after) {
  // The parser drops a `key=` that has no value, so a letter is appended to keep it.
  const std::string probe = std::string(body) + "x";
  const Attributes probed(probe);
  const Attribute* open = openAttribute(probed, probe);
  // Leave out the part being typed, or an unquoted value before it would swallow it.
  const std::string_view finished = body.substr(0, open ? open->begin : startOfLastWord(body));
  const Attributes attributes(finished, kind == TagKind::Sheet ? BareValue::UpToNextAttribute : BareValue::OneWord);
  Forms forms = formsOf(kind, state, attributes);
  TagCompletion completion{.from = finished.size(), .usage = std::move(forms.usage)};

  if (open != nullptr) {
    completion.from = open->valueBegin;
    const auto parameter = std::ranges::find_if(
        forms.parameters, [&](const Parameter& each) { return text::equalIgnoringAsciiCase(each.key, open->key); });
    if (parameter == forms.parameters.end()) return completion;
    completion.hint = placeholderOf(*parameter);
    std::string_view typed = body.substr(open->valueBegin);
    const std::string_view quote = typed.starts_with('\'') ? "'" : "\"";
    if (typed.starts_with(quote)) typed.remove_prefix(1);
    for (const auto& [offer, label] : offersFor(parameter->takes, state, attributes, 0)) {
      const std::string_view other = quote == "'" ? "\"" : "'";
      const std::string_view used = offer.contains(quote) && !after.starts_with(quote) ? other : quote;
      suggest(completion, typed, offer, text::concat({used, offer, after.starts_with(used) ? "" : used}));
    }
    return completion;
  }

  const bool touchesValue = !probed.all().empty() && probed.all().back().end == finished.size();
  for (const Parameter& parameter : forms.parameters) {
    if (attributes.find(parameter.key) || attributes.hasBareWord(parameter.key)) continue;
    suggest(completion, body.substr(completion.from), parameter.key,
            text::concat({touchesValue ? " " : "", parameter.key, parameter.takes == Takes::Bare ? "" : "="}));
  }
  return completion;
}

}  // namespace

std::optional<TagCompletion> completeTag(const TableState& state, std::string_view text, std::size_t cursor) {
  const std::string_view before = text.substr(0, cursor);
  const std::size_t bracket = before.find_last_of("[]");
  if (bracket == std::string_view::npos || before[bracket] == ']') return std::nullopt;

  TagCompletion openers{.from = bracket};
  for (const TagKind kind : kTagKinds) {
    if (const auto begin = bodyAfterOpener(before, bracket, kind)) {
      TagCompletion completion = completeBody(kind, state, before.substr(*begin), text.substr(before.size()));
      completion.from += *begin;
      return completion;
    }
    const std::string opener = text::concat({"[", tagName(kind), ": "});
    suggest(openers, before.substr(bracket), opener, opener);
  }
  // A bracket that follows a word is the start of a scoreboard selector's arguments, as in "@e[".
  const bool startsAWord = bracket == 0 || !isWordCharacter(before[bracket - 1]);
  return startsAWord && !openers.suggestions.empty() ? std::optional{openers} : std::nullopt;
}

}  // namespace bombowa::engine
