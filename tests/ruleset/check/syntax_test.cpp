#include <doctest/doctest.h>

#include "check/messages.h"
#include "format/limits.h"
#include "json/tokens.h"
#include "load/load.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

using namespace std::string_view_literals;

/// Each diagnostic's code, and the text that it underlines.
std::string verdictOn(std::string_view source) {
  std::string verdict;
  for (const Diagnostic& diagnostic : loadRuleset(source).report.diagnostics) {
    const text::Span span = diagnostic.place.span;
    verdict += text::concat({diagnostic.problem.code(), " <", source.substr(span.begin, span.end - span.begin), ">"});
  }
  return verdict;
}

std::string withComment(std::string_view comment) {
  return text::concat({R"({"$comment":)", comment, ",", test::rulesetTextWith("").substr(1)});
}

}  // namespace

TEST_CASE("text that is not JSON gets one message, which names the cause and points at it") {
  static constexpr std::pair<std::string_view, std::string_view> kCases[] = {
      {"", "empty <>"},
      {"\xEF\xBB\xBF \r\n", "empty <>"},
      {"{\n  // why\r\n  \"a\": 1}", "json-comment <// why>"},
      {"/* why */ {}", "json-comment </* why */ {}>"},
      {"{\"a\": 1 // why\n}", "json-comment <// why>"},
      {"{} // why", "json-comment <// why>"},
      {"{\"a\": 1,\n}", "json-trailing-comma <,>"},
      {R"({"a": [1, ]})", "json-trailing-comma <,>"},
      {"{“a”: 1}", "json-curly-quote <“>"},
      {"{\"a\": „b”}", "json-curly-quote <„>"},
      {"{\"a\": \"b”,\n\"c\": 1}", "json-curly-quote <”>"},
      {"{\"a”: \"b\"}", "json-curly-quote <”>"},
      {"```json\n{}\n```", "json-markdown-fence <```>"},
      {"Here it is:\n```\n{}\n```", "json-markdown-fence <```>"},
      {"{}\n```", "json-markdown-fence <```>"},
      {"Here it is:\n{}", "json-text-before-start <Here it is:>"},
      {"\uFEFF const rules = {};", "json-text-before-start <const rules = >"},
      {R"("sheet": {})", R"(json-text-before-start <"sheet": >)"},
      {"schemaVersion: 1", "json-text-before-start <schemaVersion: 1>"},
      {R"({"a": 1, ...})", "json-ellipsis <...>"},
      {R"({"a": […]})", "json-ellipsis <…>"},
      {R"({"a": -2,5})", "json-bad-number <-2,5>"},
      {R"({"a": 2,5: 1})", "json-unquoted-key <5>"},
      {"{'a': 1}", "json-single-quote <'>"},
      {R"({"a": 'b'})", "json-single-quote <'>"},
      {"{name: 1}", "json-unquoted-key <name>"},
      {R"({"a": 1, next: 1})", "json-unquoted-key <next>"},
      {R"({"a": True})", "json-bare-word <True>"},
      {R"({"a": none})", "json-bare-word <none>"},
      {R"({"a": NaN})", "json-bare-word <NaN>"},
      {"{\"a\": 1\n\"b\": 2}", "json-missing-comma <1>"},
      {"[{} {}]", "json-missing-comma <}>"},
      {"[1 2]", "json-missing-comma <1>"},
      {"{\"a\": \"one\ntwo\"}", "json-line-break <\"one>"},
      {"{\"a\": \"one\r\ntwo\"}", "json-line-break <\"one>"},
      {"{\"a\": \"one\ttwo\"}", "json-control-character <\t>"},
      {"{\u00A0\"a\": 1}", "json-invisible-character <\u00A0>"},
      {"{\"a\": 1\u200B}", "json-invisible-character <\u200B>"},
      {R"({"a": [1, 2)", "json-cut-off <2>"},
      {R"({"a": "zażółć)", "json-cut-off <ć>"},
      {"{\"a\": 1,\n", "json-cut-off <,>"},
      {R"({"a": tr)", "json-cut-off <r>"},
      {R"({"a": "b\)", "json-cut-off <\\>"},
      {"{}}", "json-text-after-end <}>"},
      {R"({"a": "c:\data"})", "json-bad-escape <\\>"},
      {R"({"a": +1})", "json-bad-number <+1>"},
      {R"({"a": 007})", "json-bad-number <007>"},
      {R"({"a": .5})", "json-bad-number <.5>"},
      {R"({"a": 1.})", "json-bad-number <1.>"},
      {R"({"a": -1e999})", "json-number-overflow <-1e999>"},
      {R"({"a": "\ud83d!"})", "json-lone-surrogate <\\>"},
      {R"({"a": "\ude00"})", "json-lone-surrogate <\\>"},
      {"{\"a\": \"\xED\xA0\x80\"}", "json-lone-surrogate <\xED>"},
      {"{\"a\": \"\xBF\"}", "encoding-not-utf-8 <\xBF>"},
      {"{\"a\": \"b\0\"}"sv, "json-nul <\0>"sv},
      {"{}\0"sv, "json-nul <\0>"sv},
      {"\xFF\xFE{\0}\0"sv, "encoding-utf-16 <>"},
      {"\0{\0}"sv, "encoding-utf-16 <>"},
      {"\uFFFD\uFFFD{\0\n\0"sv, "encoding-utf-16 <>"},
      {R"({"a" = 1})", "json-syntax <=>"},
      {R"({"a": [1})", "json-syntax <}>"},
  };
  for (const auto& [source, verdict] : kCases) CHECK_MESSAGE(verdictOn(source) == verdict, source);
}

TEST_CASE("a beginner's slip is named for what it is") {
  struct Slip {
    std::string_view member;
    const AnyMessage& problem;
    std::string_view blamed;
  };
  for (const Slip& slip : std::initializer_list<Slip>{
           {R"("max": { 10 })", problem::kNumberWithoutKey, "10"},
           {R"("max": { true })", problem::kValueWithoutKey, "true"},
           {R"("skills": { { "id": "x" } })", problem::kValueWithoutKey, "{"},
           {R"("values": { "a", "b" })", problem::kKeyWithoutValue, R"("a")"},
           {R"("skills": [ "id": "x" ])", problem::kKeyInList, R"("id")"},
           {R"("max": { "const": })", problem::kMissingValue, R"("const")"},
           {R"("max": , "min": 1)", problem::kMissingValue, R"("max")"},
           {"\"max\":\n\n\"min\": 1", problem::kMissingValue, R"("max")"},
           {R"("max" 10)", problem::kMissingColon, "1"},
           {R"("max"=10)", problem::kMissingColon, "="},
           {R"("max": 10; "min": 1)", problem::kSemicolon, ";"},
           {R"("max": 10,, "min": 1)", problem::kExtraComma, ","},
           {R"("of": [, 1])", problem::kExtraComma, ","},
           {R"("of": [{ "const": 1 ])", problem::kWrongCloser, "]"},
           {R"("of": [})", problem::kWrongCloser, "}"},
           {R"("label": "Might, "min": 1)", problem::kUnclosedQuote, R"("Might, ")"},
           {R"("max: 10, "min": 1)", problem::kUnclosedQuote, R"("max: 10, ")"},
           {R"("label": "say "hi" now")", problem::kMissingComma, "\""},
           {R"("max": 1 min: 2)", problem::kMissingComma, "1"},
           {R"("label": Siła woli)", problem::kBareWord, "Siła woli"},
           {R"(żółty klucz: 1)", problem::kUnquotedKey, "żółty klucz"},
           {R"("dice": 2d6+1)", problem::kBareDice, "2d6+1"},
           {R"("max": 2 + 3)", problem::kArithmetic, "2 + 3"},
           {R"("of": [1/2])", problem::kArithmetic, "1/2"},
           {R"("max": 1 000)", problem::kBadNumber, "1 000"},
           {R"("max": 50%)", problem::kBadNumber, "50%"},
           {R"("max": −2)", problem::kBadNumber, "−2"},
           {R"("of": (1, 2))", problem::kUnexpectedCharacter, "("},
       }) {
    const std::string source = text::concat({"{\n", slip.member, "\n}"});
    const Diagnostic found = loadRuleset(source).report.diagnostics.front();
    CHECK_MESSAGE(found.problem == slip.problem, source, messageOf(found).english());
    CHECK_MESSAGE(json::slice(source, found.place.span) == slip.blamed, source);
  }
}

TEST_CASE("JSON that is something else is refused by name") {
  CHECK(verdictOn(R"({"format": "marinara-ruleset", "documents": []})") == R"(package-file <"marinara-ruleset">)");
  CHECK(verdictOn(R"({"id": "x", "resolution": {"mode": "single-roll"}, "attributes": []})") == "other-format <{>");
  CHECK(verdictOn(R"({"v": 1, "build": {}})") == R"(not-a-ruleset <{"v": 1, "build": {}}>)");
  CHECK(verdictOn(R"({"schemaVersion": 2, "id": "x", "capabilityApi": {"major": 1}})") == "package-file <{>");
  CHECK(verdictOn(R"({"schemaVersion": 1, "catalog": "charms", "entries": []})") == "catalog-file <{>");
  CHECK(verdictOn("[]") == "wrong-type <[]>");
}

TEST_CASE("a file may be exactly as large, as deep and as bulky as the limits, annotations included") {
  std::string padded = test::rulesetTextWith("");
  padded.resize(format::kMostBytes, ' ');
  CHECK(verdictOn(padded).empty());
  CHECK(verdictOn(padded + " ") == "too-large <>");

  const auto nested = [](std::size_t depth) { return withComment(std::string(depth, '[') + std::string(depth, ']')); };
  CHECK(verdictOn(nested(64)).empty());
  CHECK(verdictOn(nested(65)) == "too-deep <[>");
  CHECK(verdictOn(std::string(100000, '[')) == "too-deep <[>");

  const auto zeros = [](std::size_t count) {
    return withComment("[" + text::join(std::vector<std::string>(count, "0"), ",") + "]");
  };
  CHECK(verdictOn(zeros(2000)).empty());
  CHECK(verdictOn(zeros(2001)) == "too-bulky <[>");
}

TEST_CASE("of a repeated key the last value counts, with one warning") {
  const std::string source =
      R"({"name": 1, "name": [], "$comment": 1, "$comment": 2,)" + test::rulesetTextWith("").substr(1);
  CHECK(verdictOn(source) == R"(repeated-key <"name">)");
  CHECK(loadRuleset(source).ruleset->name == "Test");
}

}  // namespace bombowa::ruleset
