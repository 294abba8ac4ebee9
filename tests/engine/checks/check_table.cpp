#include "engine/checks/check_table.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "commands/check_command.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

class ScriptedDice final : public DiceSource {
 public:
  explicit ScriptedDice(std::vector<int> faces) : faces_(std::move(faces)) {}

  int throwDie(int sides) override {
    const int face = thrown_ < faces_.size() ? faces_[thrown_] : 2;
    ++thrown_;
    CHECK(face <= sides);
    return std::min(face, sides);
  }
  void checkAllThrown() const { CHECK(thrown_ == faces_.size()); }

 private:
  std::vector<int> faces_;
  std::size_t thrown_ = 0;
};

Forecast rolledForecast(const TableState& state, std::string_view attributes) {
  const auto forecast = forecastOf(state, requestOfTag(attributes));
  REQUIRE_MESSAGE(forecast.has_value(), forecast.error().english());
  return *forecast;
}

}  // namespace

CheckTable::CheckTable(std::string_view rulesetText, const std::vector<Member>& members) {
  TableOptions options;
  for (const auto& [name, build] : members) options.characters.push_back({name, GivenSheet{{.build = build}}});
  const auto table = Table::open(rulesetText, options);
  REQUIRE_MESSAGE(table.has_value(), messageOf(table.error()).english());
  state = table->state();
}

SettledCheck CheckTable::settle(std::string_view attributes, std::vector<int> faces) {
  CAPTURE(attributes);
  ScriptedDice dice(std::move(faces));
  SettledCheck settled = settleCheck(state, dice, text::concat({"[skill_check: ", attributes, "]"}));
  dice.checkAllThrown();
  return settled;
}

std::string CheckTable::text(std::string_view attributes, std::vector<int> faces) {
  const SettledCheck settled = settle(attributes, std::move(faces));
  std::vector<std::string_view> pieces;
  pieces.reserve(settled.records.size() + 1);
  for (const CheckRecord& record : settled.records) pieces.emplace_back(record.tag);
  if (!settled.summary.empty()) pieces.emplace_back(settled.summary);
  return text::join(pieces, " ");
}

std::string CheckTable::pick(std::string_view keys, std::string_view attributes, std::vector<int> faces) {
  const CheckAttributes record = settle(attributes, std::move(faces)).records.front().attributes;
  std::vector<std::string> values;
  while (!keys.empty()) {
    const std::string_view key = keys.substr(0, keys.find(' '));
    const auto found = std::ranges::find(record, key, &CheckAttributes::value_type::first);
    values.push_back(found == record.end() ? "-" : found->second);
    keys.remove_prefix(std::min(keys.size(), key.size() + 1));
  }
  return text::join(values, " ");
}

std::string CheckTable::cause(std::string_view attributes) {
  const auto notice = settle(attributes).records.front().cause;
  return notice ? std::string(notice->code()) : "";
}

Odds CheckTable::odds(std::string_view attributes) const { return rolledForecast(state, attributes).odds; }

CheckDescription CheckTable::setup(std::string_view attributes) const {
  return rolledForecast(state, attributes).planned.plans.front().description;
}

std::string CheckTable::notices(std::string_view attributes) const {
  std::vector<std::string_view> codes;
  for (const CheckNotice& notice : setup(attributes).notices) codes.push_back(notice.code());
  return text::join(codes, " ");
}

void CheckTable::command(std::string_view reply) {
  Random random;
  for (const AppliedTag& tag : applyReply(state, random, reply).tags) CHECK_MESSAGE(tag.receipt.ok(), tag.text);
}

bool near(double left, double right) { return std::abs(left - right) < 1e-12; }

}  // namespace bombowa::engine
