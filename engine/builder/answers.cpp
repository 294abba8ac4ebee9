#include "builder/answers.h"

#include <algorithm>

#include "state/stored_json.h"

namespace bombowa::engine::builder {
namespace {

constexpr std::string_view kEnvelopeKey = "builder";
/// Marks the `applied` record as ours. Marinara stores its own record under the same key, in another shape.
constexpr std::string_view kBooksFormat = "bombowa-1";
constexpr int kLargestCount = 1'200'000;

std::vector<double> readNumbers(JsonReader& reader, json::Value list) {
  std::vector<double> numbers;
  for (const json::Value number : reader.array(list)) numbers.push_back(reader.number(number));
  return numbers;
}

ById<int> readCounts(JsonReader& reader, json::Value value) {
  return readById(reader, value, [&](json::Value count) { return reader.smallInteger(count, 0, kLargestCount); });
}

ById<std::vector<std::string>> readIdLists(JsonReader& reader, json::Value value) {
  return readById(reader, value, [&](json::Value ids) { return reader.strings(ids); });
}

Allocation readAllocation(JsonReader& reader, json::Value value) {
  reader.object(value);
  return {.priorities = readCounts(reader, value["priorities"]),
          .bought = readCounts(reader, value["bought"]),
          .notes = readById(reader, value["notes"], [&](json::Value note) { return reader.string(note); })};
}

ById<std::vector<Purchase>> readLedgers(JsonReader& reader, json::Value step) {
  return readById(reader, step, [&](json::Value ledger) {
    std::vector<Purchase> lines;
    for (const json::Value line : reader.array(ledger, kMostPurchases)) {
      const auto number = [&](std::string_view key) { return reader.number(reader.need(reader.object(line), key)); };
      lines.push_back({.from = number("from"), .to = number("to"), .paid = number("paid")});
    }
    return lines;
  });
}

/// Marinara's shape for `sets` and `gained` is not documented, so only the two totals are required.
ById<MadeRoll> readMadeRolls(JsonReader& reader, json::Value step) {
  return readById(reader, step, [&](json::Value value) {
    const auto number = [&](std::string_view key) { return reader.number(reader.need(reader.object(value), key)); };
    MadeRoll roll{.total = number("total"), .written = number("written"), .added = value["added"].number()};
    if (value["gained"].isNumber()) roll.gained = value["gained"].number();
    for (const json::Value set : value["sets"]) {
      std::vector<double>& faces = roll.sets.emplace_back();
      for (const json::Value face : set.isObject() ? set["faces"] : set) faces.push_back(face.number());
    }
    return roll;
  });
}

ById<Scalar> readStartingValues(JsonReader& reader, json::Value step) {
  return readById(reader, step, [&](json::Value value) { return readScalar(reader, value); });
}

Written readWritten(JsonReader& reader, json::Value value) {
  reader.object(value);
  Written written{.made = readScalar(reader, reader.need(value, "made")), .isRating = value["rating"].boolean()};
  if (value["before"]) written.before = readScalar(reader, value["before"]);
  if (value["score"]) written.score = reader.number(value["score"]);
  return written;
}

std::optional<Applied> readApplied(JsonReader& reader, json::Value value) {
  if (value["format"].string() != kBooksFormat) return std::nullopt;
  return Applied{
      .values = readById(reader, value["values"], [&](json::Value each) { return readWritten(reader, each); }),
      .rows = readById(reader, value["rows"], [&](json::Value each) { return readCounts(reader, each); }),
      .ticks = readIdLists(reader, value["ticks"])};
}

/// Reads one stored answer. Returns false if the builder does not know the key.
bool readAnswer(Answers& answers, json::Value member) {
  JsonReader reader;
  const auto keep = [&](auto& place, auto content) {
    if (reader.result(true)) place = std::move(content);
    return true;
  };
  const auto keepEach = [&](auto& place, const auto& read) {
    return keep(place, readById(reader, member, [&](json::Value each) { return read(reader, each); }));
  };
  const auto readNumber = [](JsonReader& from, json::Value value) { return from.number(value); };
  const auto readThrow = [](JsonReader& from, json::Value value) {
    return Throw{readNumbers(from, from.object(value)["faces"]), from.number(from.need(value, "total"))};
  };
  const std::string_view key = member.key();
  if (key == "picks") return keep(answers.picks, readIdLists(reader, member));
  if (key == "abilityChoices") return keep(answers.abilityChoices, readIdLists(reader, member));
  if (key == "trainedChoices") return keep(answers.trainedChoices, readIdLists(reader, member));
  if (key == "entryChoices") return keep(answers.entryChoices, readIdLists(reader, member));
  if (key == "marks") return keep(answers.marks, readIdLists(reader, member));
  if (key == "rolls") return keepEach(answers.rolls, readMadeRolls);
  if (key == "initialized") return keepEach(answers.initialized, readStartingValues);
  if (key == "base") return keepEach(answers.base, readNumber);
  if (key == "rolled") return keep(answers.rolled, readNumbers(reader, member));
  if (key == "assign") return keep(answers.assign, readCounts(reader, member));
  if (key == "rolledBy") return keepEach(answers.rolledBy, readThrow);
  if (key == "allocations") return keepEach(answers.allocations, readAllocation);
  if (key == "spending") return keepEach(answers.spending, readLedgers);
  if (key == "describing") return keep(answers.describing, member.boolean());
  if (key == "made") return keep(answers.madeByBuilder, member.string() == "builder");
  if (key == "applied") return keep(answers.applied, readApplied(reader, member));
  if (key != "method") return false;
  const auto method =
      static_cast<std::size_t>(std::ranges::find(model::kMethodNames, member.string()) - model::kMethodNames.begin());
  if (method < model::kMethodNames.size()) answers.method = static_cast<model::Method>(method);
  return true;
}

class AnswersWriter {
 public:
  std::string write(const Answers& answers) {
    out_.beginObject();
    put("picks", answers.picks);
    put("abilityChoices", answers.abilityChoices);
    put("trainedChoices", answers.trainedChoices);
    put("entryChoices", answers.entryChoices);
    put("marks", answers.marks);
    if (answers.method) out_.member("method", model::kMethodNames.at(static_cast<std::size_t>(*answers.method)));
    put("base", answers.base);
    put("rolled", answers.rolled);
    put("assign", answers.assign);
    put("rolledBy", answers.rolledBy);
    put("allocations", answers.allocations);
    put("spending", answers.spending);
    put("rolls", answers.rolls);
    put("initialized", answers.initialized);
    if (answers.describing) out_.member("describing", true);
    if (answers.madeByBuilder) out_.member("made", "builder");
    if (answers.applied) {
      out_.key("applied").beginObject().member("format", kBooksFormat);
      put("values", answers.applied->values);
      put("rows", answers.applied->rows);
      put("ticks", answers.applied->ticks);
      out_.endObject();
    }
    for (const auto& [key, text] : answers.others) out_.key(key).raw(text);
    return out_.endObject().text();
  }

 private:
  template <class Container>
  void put(std::string_view key, const Container& content) {
    if (content.empty()) return;
    out_.key(key);
    put(content);
  }

  template <class Content>
  void put(const ById<Content>& entries) {
    writeById(out_, entries, [&](const Content& content) { put(content); });
  }
  template <class Content>
  void put(const std::vector<Content>& items) {
    out_.array(items, [&](const Content& content) { put(content); });
  }
  void put(double number) { out_.value(number); }
  void put(const std::string& text) { out_.value(text); }
  void put(const Purchase& line) {
    out_.object([&] { out_.member("from", line.from).member("to", line.to).member("paid", line.paid); });
  }
  void put(const Throw& thrown) {
    out_.object([&] { out_.key("faces").array(thrown.faces).member("total", thrown.total); });
  }
  void put(const Scalar& value) { writeScalar(out_, value); }
  void put(const MadeRoll& roll) {
    out_.object([&] {
      put("sets", roll.sets);
      out_.member("total", roll.total).member("written", roll.written);
      if (roll.gained) out_.member("gained", *roll.gained);
      if (roll.added != 0) out_.member("added", roll.added);
    });
  }
  void put(const Allocation& allocation) {
    out_.object([&] {
      put("priorities", allocation.priorities);
      put("bought", allocation.bought);
      put("notes", allocation.notes);
    });
  }
  void put(const Written& written) {
    out_.object([&] {
      if (written.before) writeScalar(out_.key("before"), *written.before);
      writeScalar(out_.key("made"), written.made);
      if (written.isRating) out_.member("rating", true);
      if (written.score) out_.member("score", *written.score);
    });
  }

  json::Writer out_;
};

}  // namespace

std::optional<Answers> takeAnswers(StoredSheet& sheet) {
  const auto stored = sheet.unknown.extract(std::string(kEnvelopeKey));
  if (stored.empty()) return std::nullopt;
  const auto document = parseJson(stored.mapped());
  if (!document || !document->root().isObject()) return std::nullopt;
  Answers answers;
  for (const json::Value member : document->root()) {
    if (readAnswer(answers, member)) continue;
    json::Writer out;
    answers.others.insert_or_assign(std::string(member.key()), out.value(member).text());
  }
  return answers;
}

StoredSheet withAnswers(StoredSheet sheet, const Answers& answers) {
  sheet.unknown.insert_or_assign(std::string(kEnvelopeKey), AnswersWriter().write(answers));
  return sheet;
}

}  // namespace bombowa::engine::builder
