#include "state/stored_json.h"

#include <algorithm>

#include "state/messages.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kLongestTier = 40;
constexpr std::size_t kLongestText = 4000;
constexpr std::size_t kMostRows = 500;

Row readScalars(JsonReader& reader, json::Value value) {
  return readById(reader, value, [&](json::Value scalar) { return readScalar(reader, scalar); });
}

ById<std::string> otherMembers(json::Value object, std::initializer_list<std::string_view> known) {
  ById<std::string> others;
  for (const json::Value member : object) {
    if (std::ranges::contains(known, member.key())) continue;
    json::Writer out;
    others.insert_or_assign(std::string(member.key()), out.value(member).text());
  }
  return others;
}

void writeScalars(json::Writer& out, const Row& scalars) {
  writeById(out, scalars, [&](const Scalar& value) { writeScalar(out, value); });
}

void writeOthers(json::Writer& out, const ById<std::string>& others) {
  for (const auto& [key, text] : others) out.key(key).raw(text);
}

/// An upper bound on a value's size as JSON, which is far quicker to compute than the exact size.
struct SizeBound {
  static constexpr std::size_t kLongestEscape = 6, kPunctuation = 4, kLongestNumber = 32, kOwnKeys = 128;

  std::size_t operator()(double /*number*/) const { return kLongestNumber; }
  std::size_t operator()(const std::string& text) const { return text.size() * kLongestEscape + kPunctuation; }
  std::size_t operator()(const Scalar& value) const { return std::visit(*this, value); }
  std::size_t operator()(const std::vector<Row>& rows) const {
    std::size_t size = kPunctuation;
    for (const Row& row : rows) size += (*this)(row);
    return size;
  }
  template <class Content>
  std::size_t operator()(const ById<Content>& entries) const {
    std::size_t size = kPunctuation;
    for (const auto& [id, content] : entries) size += (*this)(id) + (*this)(content);
    return size;
  }
  std::size_t operator()(const StoredSheet& sheet) const {
    const auto& [abilities, skills, saves, bonuses, fields, lists, unknown] = sheet.build;
    const auto sumOf = [&](const auto&... parts) { return ((*this)(parts) + ...); };
    return kOwnKeys + sumOf(sheet.version, sheet.unknown, abilities, skills, saves, bonuses, fields, lists, unknown);
  }
};

bool sameToJavaScript(json::Value left, json::Value right) {
  if (left.type() != right.type() || left.size() != right.size()) return false;
  if (left.isArray()) return std::ranges::equal(left, right, sameToJavaScript);
  if (left.isObject()) {
    return std::ranges::all_of(left, [&](json::Value member) { return sameToJavaScript(member, right[member.key()]); });
  }
  return left.number() == right.number() && left.boolean() == right.boolean() && left.string() == right.string();
}

void keepExactTexts(ById<std::string>& others, const ById<std::string>& originals) {
  for (auto& [key, text] : others) {
    const std::string* const original = lookUp(originals, key);
    if (original == nullptr || *original == text) continue;
    const auto now = parseJson(text);
    const auto before = parseJson(*original);
    if (now && before && sameToJavaScript(now->root(), before->root())) text = *original;
  }
}

}  // namespace

Scalar readScalar(JsonReader& reader, json::Value value) {
  if (value.isBoolean()) return value.boolean();
  if (value.isString()) return reader.string(value, kLongestText);
  if (value && !value.isNumber()) reader.rejectValue(value, fault::kNotAScalar);
  return value.number();
}

Build readBuild(JsonReader& reader, json::Value value) {
  const json::Value build = reader.object(value);
  const auto number = [&](json::Value member) { return reader.number(member); };
  const auto tier = [&](json::Value member) { return reader.string(member, kLongestTier); };
  const auto rows = [&](json::Value list) {
    std::vector<Row> read;
    for (const json::Value row : reader.array(list, kMostRows)) read.push_back(readScalars(reader, row));
    return read;
  };
  return {.abilities = readById(reader, build["abilities"], number),
          .skills = readById(reader, build["skills"], tier),
          .saves = readById(reader, build["saves"], tier),
          .bonuses = readById(reader, build["bonuses"], number),
          .fields = readScalars(reader, build["fields"]),
          .lists = readById(reader, build["lists"], rows),
          .unknown = otherMembers(build, {"abilities", "skills", "saves", "bonuses", "fields", "lists"})};
}

StoredSheet readStoredSheet(JsonReader& reader, json::Value value) {
  if (value && (!value.isObject() || !value["build"] || !value["v"])) reader.reject(value, fault::kNotASheet);
  const json::Value sheet = reader.object(value);
  return {.version = reader.integer(sheet["v"], 1),
          .build = readBuild(reader, sheet["build"]),
          .unknown = otherMembers(sheet, {"v", "build"})};
}

GivenSheet readGivenSheet(JsonReader& reader, json::Value value) {
  if (reader.object(value)["build"]) return {.stored = readStoredSheet(reader, value), .versioned = true};
  return {.stored = {.build = readBuild(reader, value)}};
}

void keepExactNumbers(StoredSheet& sheet, const StoredSheet& original) {
  keepExactTexts(sheet.unknown, original.unknown);
  keepExactTexts(sheet.build.unknown, original.build.unknown);
}

Failure sheetTooLarge() { return {fault::kSheetTooLarge(kMaxSheetBytes)}; }

bool fitsStorage(const StoredSheet& sheet) {
  if (SizeBound()(sheet) <= kMaxSheetBytes) return true;
  json::Writer out;
  writeStoredSheet(out, sheet);
  return out.text().size() <= kMaxSheetBytes;
}

void writeScalar(json::Writer& out, const Scalar& value) {
  std::visit([&](const auto& content) { out.value(content); }, value);
}

void writeBuild(json::Writer& out, const Build& build) {
  const auto plain = [&](const auto& content) { out.value(content); };
  out.object([&] {
    writeById(out.key("abilities"), build.abilities, plain);
    writeById(out.key("skills"), build.skills, plain);
    writeById(out.key("saves"), build.saves, plain);
    writeById(out.key("bonuses"), build.bonuses, plain);
    writeScalars(out.key("fields"), build.fields);
    writeById(out.key("lists"), build.lists,
              [&](const std::vector<Row>& rows) { out.array(rows, [&](const Row& row) { writeScalars(out, row); }); });
    writeOthers(out, build.unknown);
  });
}

void writeStoredSheet(json::Writer& out, const StoredSheet& sheet) {
  out.object([&] {
    writeBuild(out.member("v", sheet.version).key("build"), sheet.build);
    writeOthers(out, sheet.unknown);
  });
}

}  // namespace bombowa::engine
