#include "json/document.h"

#include <doctest/doctest.h>

#include <limits>

#include "json/writer.h"

using namespace bombowa::json;
using namespace std::string_view_literals;

TEST_CASE("every key and value remembers where it stood") {
  const std::string_view source = "\uFEFF { \"a\\n\" : [ 1.50 ,true,\r\n\"ż\\u0041\", {} ], \"b/~\":null }";
  const auto written = [&](bombowa::text::Span span) { return source.substr(span.begin, span.end - span.begin); };
  const auto document = Document::parse(source);
  REQUIRE(document);
  const Value list = document->root()["a\n"];

  CHECK(written(list.keySpan()) == R"("a\n")");
  CHECK(written(list.span()) == "[ 1.50 ,true,\r\n\"ż\\u0041\", {} ]");
  CHECK(written(list.at(0).span()) == "1.50");
  CHECK(written(list.at(1).span()) == "true");
  CHECK(written(list.at(2).span()) == R"("ż\u0041")");
  CHECK(written(list.at(3).span()) == "{}");
  CHECK(list.at(2).string() == "żA");
  CHECK(list.at(3).pointer() == "/a\n/3");
  CHECK(document->root()["b/~"].pointer() == "/b~1~0");
}

TEST_CASE("the last of a repeated key wins, and an absent value reads as nothing") {
  const auto document = Document::parse(R"({"a": 1, "a": 2})");
  REQUIRE(document);
  CHECK(document->root()["a"].number() == 2);
  CHECK(document->root().size() == 2);
  const Value absent = document->root()["b"]["c"].at(4);
  CHECK_FALSE(absent);
  CHECK(absent.begin() == absent.end());
  CHECK(absent.number(7) == 7);
}

TEST_CASE("a syntax error has a kind and a place") {
  struct Case {
    std::string_view source;
    Fault fault;
    std::uint32_t offset;
  };
  for (const Case& example : {
           Case{" ", Fault::Empty, 1},
           Case{"```", Fault::ExpectedValue, 0},
           Case{"{} x", Fault::TextAfterEnd, 3},
           Case{"{}\0x"sv, Fault::TextAfterEnd, 2},
           Case{"[1,]", Fault::ExpectedValue, 3},
           Case{R"({"a":1,})", Fault::ExpectedKey, 7},
           Case{R"({"a" 1})", Fault::ExpectedColon, 5},
           Case{R"({"a":1 "b":2})", Fault::ExpectedCommaOrBrace, 7},
           Case{"[1 2]", Fault::ExpectedCommaOrBracket, 3},
           Case{R"(["\q"])", Fault::BadEscape, 2},
           Case{R"(["\ud800"])", Fault::LoneSurrogate, 2},
           Case{R"(["\udc00"])", Fault::LoneSurrogate, 2},
           Case{"[\"a\nb\"]", Fault::ControlInString, 3},
           Case{"[\"a", Fault::UnclosedString, 3},
           Case{"[\"\xF0", Fault::BadEncoding, 2},
           Case{"[1.]", Fault::BadNumber, 3},
           Case{"[1e999]", Fault::NumberOverflow, 1},
           Case{"[9.9e308]", Fault::NumberOverflow, 1},
       }) {
    CAPTURE(std::string(example.source));
    const auto document = Document::parse(example.source);
    REQUIRE_FALSE(document);
    CHECK(document.error().fault == example.fault);
    CHECK(document.error().offset == example.offset);
  }
}

TEST_CASE("numbers read as the nearest double, however they are spelt") {
  const auto read = [](const std::string& source) { return Document::parse(source).value().root().number(-1); };
  CHECK(read("0.1") == 0.1);
  CHECK(read("3e0") == 3);
  CHECK(read("1e-999") == 0);
  CHECK(read("5e-324") == std::numeric_limits<double>::denorm_min());
  CHECK(read("0." + std::string(400, '0') + "1") == 0);
  CHECK(read("0." + std::string(900, '3')) == 1.0 / 3);
  CHECK(read("18446744073709551617") == 0x1p64);
}

TEST_CASE("bulk is refused at the container that has it") {
  CHECK(Document::parse(std::string(65, '[') + std::string(65, ']')));
  const auto deep = Document::parse(std::string(100'000, '['));
  REQUIRE_FALSE(deep);
  CHECK(deep.error().fault == Fault::TooDeep);
  CHECK(deep.error().offset == 65);

  CHECK(Document::parse(R"({"a": [1, 2]})", {.children = 2}));
  const auto wide = Document::parse(R"({"a": [1, 2, 3]})", {.children = 2});
  REQUIRE_FALSE(wide);
  CHECK(wide.error().fault == Fault::TooManyChildren);
  CHECK(wide.error().pointer == "/a");
  CHECK(wide.error().offset == 6);
}

TEST_CASE("the writer gives back what was read") {
  const std::string source = R"({"a":[1,2.5,true,null,"ż\"\u0000"],"":{}})";
  const auto document = Document::parse(source);
  REQUIRE(document);
  CHECK(Writer().value(document->root()).text() == source);

  Writer out;
  out.object([&] { out.member("n", 3U).member("s", "x").member("far", std::numeric_limits<double>::infinity()); });
  CHECK(out.text() == R"({"n":3,"s":"x","far":1e999})");
}
