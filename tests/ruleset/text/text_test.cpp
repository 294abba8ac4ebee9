#include <doctest/doctest.h>

#include <array>
#include <concepts>
#include <limits>

#include "messages/phrase.h"
#include "text/line_index.h"
#include "text/nearest.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

using namespace bombowa::text;

TEST_CASE("length counts code points or UTF-16 units, never bytes") {
  CHECK(codePointCount("żółw🐢") == 5);
  CHECK(utf16Length("żółw🐢") == 6);
  CHECK(cutUtf16("żółw🐢!", 6) == "żółw🐢");
  CHECK(cutUtf16("żółw🐢!", 5) == "żółw");
}

TEST_CASE("a stray byte reads as one replacement character") {
  CHECK(codePoints("a\xFF\xE2z") == U"a\uFFFD\uFFFDz");
  CHECK(codePoints("\xF0\x9F") == U"\uFFFD\uFFFD");
}

TEST_CASE("trimming removes ECMAScript's white space and nothing else") {
  CHECK(trim("\uFEFF\u00A0 a b\t\u3000\r\n") == "a b");
  CHECK(trim("\u200Ba\u0085") == "\u200Ba\u0085");
  CHECK(trim(" \u2003").empty());
}

TEST_CASE("the same name ignores case and outer space, but not accents") {
  CHECK(sameName(" POŚCIG", "pościg "));
  CHECK_FALSE(sameName("poscig", "pościg"));
}

TEST_CASE("both Unicode back ends follow ECMAScript") {
  CHECK(lowercase("ŻÓŁW İ ΟΔΟΣ Σ") == "żółw i\u0307 οδος σ");
  CHECK(nfc("o\u0301ﬁł e\u0302\u0323 \u1112\u1161\u11AB") == "óﬁł \u1EC7 \uD55C");
  CHECK(nfkd("óﬁł") == "o\u0301fił");
  CHECK(equalIgnoringCase(U'ς', U'Σ'));
  CHECK_FALSE(equalIgnoringCase(U'ı', U'I'));
  CHECK(isLetter(U'ł'));
  CHECK_FALSE(isLetter(U'2'));
  CHECK(isLetterNumberOrMark(U'\u0301'));
  CHECK_FALSE(isLetterNumberOrMark(U'_'));
}

TEST_CASE("numbers print as ECMAScript prints them") {
  CHECK(numberText(-0.0) == "0");
  CHECK(numberText(-12.5) == "-12.5");
  CHECK(numberText(0.1 + 0.2) == "0.30000000000000004");
  CHECK(numberText(0.000001) == "0.000001");
  CHECK(numberText(1.5e-7) == "1.5e-7");
  CHECK(numberText(1e20) == "100000000000000000000");
  CHECK(numberText(1e21) == "1e+21");
  CHECK(numberText(-std::numeric_limits<double>::infinity()) == "-Infinity");
  CHECK(signedNumberText(-0.0) == "+0");
  CHECK(signedNumberText(-1) == "-1");
}

TEST_CASE("only a whole, finite decimal parses as a number") {
  CHECK(parseNumber("+12.") == 12.0);
  CHECK(parseNumber("-.5e1") == -5.0);
  for (const char* text : {"", " 1", "0x10", "inf", "1e999", "1-", "."}) CHECK_FALSE(parseNumber(text));
}

TEST_CASE("halves round up, and any double has a floor within a range") {
  CHECK(roundHalfUp(2.5) == 3);
  CHECK(roundHalfUp(-2.5) == -2);
  CHECK(roundHalfUp(0.49999999999999994) == 0);
  CHECK(floorWithin(-0.5, -3, 3) == -1);
  CHECK(floorWithin(1e300, 0, 64) == 64);
  CHECK(floorWithin(std::numeric_limits<double>::quiet_NaN(), 2, 64) == 2);
}

TEST_CASE("the nearest name is a slip of the hand away") {
  constexpr std::array kNames{"brawn", "wits", "maxLength", "a"};
  CHECK(nearest("brwan", kNames) == "brawn");
  CHECK(nearest("MAXLENGHT", kNames) == "maxLength");
  CHECK_FALSE(nearest("charm", kNames));
  CHECK_FALSE(nearest("b", kNames));
}

TEST_CASE("a long name is found after up to three slips, wherever they are") {
  const std::array<std::string, 1> names{"abcdefghijklmnop"};
  for (std::size_t at = 0; at + 8 <= names[0].size(); ++at) {
    CAPTURE(at);
    const auto edited = [&](std::size_t length, const char* put) {
      return std::string(names[0]).replace(at, length, put);
    };
    CHECK(nearest(edited(3, ""), names));
    CHECK(nearest(edited(0, "zzz"), names));
    CHECK(nearest(edited(3, "zzz"), names));
    CHECK_FALSE(nearest(edited(4, "zzzz"), names));
    CHECK_FALSE(nearest(edited(4, "z"), names));
    CHECK_FALSE(nearest(edited(1, "zzzz"), names));
  }
}

TEST_CASE("an argument stays text when it fills a message") {
  using namespace bombowa;
  static constexpr Message<2> kBraces{"{0} {x} {{1}}", "{1}: {0}"};
  CHECK(kBraces("{1}", "b").english() == "{1} {x} {b}");
  CHECK(kBraces(kDidYouMean(2.5), "b").in(Language::Polish) == R"(b: Czy chodziło o "2.5"?)");
  static_assert(!std::invocable<decltype(kBraces), std::string>, "a call with too few arguments must not compile");
  CHECK(excerpt("żółw", 3) == "żół…");
}

TEST_CASE("positions are an editor's, whatever the line ends and however long the line") {
  const std::string text = "\uFEFFa\r\nż🐢b\rc\n" + std::string(511, ' ') + "🐢" + std::string(600, ' ') + "d";
  const LineIndex index(text);
  const auto positionOf = [&](char letter) { return index.positionOf(static_cast<std::uint32_t>(text.find(letter))); };
  CHECK(positionOf('d') == Position{4, 1114});
  CHECK(positionOf('a') == Position{1, 1});
  CHECK(positionOf('b') == Position{2, 4});
  CHECK(positionOf('c') == Position{3, 1});
  CHECK(index.positionOf(UINT32_MAX) == Position{4, 1115});
  for (const char letter : {'a', 'b', 'c', 'd'}) CHECK(index.offsetOf(positionOf(letter)) == text.find(letter));
  CHECK(LineIndex("ab\r\ncd").offsetOf({1, 9}) == 2);
}

TEST_CASE("a line end or a wide letter counts at any distance into a run of plain text") {
  const std::string plain(20, 'x');
  for (std::uint32_t before = 0; before < plain.size(); ++before) {
    const auto endOf = [&](std::string_view middle) {
      return LineIndex(plain.substr(0, before).append(middle).append(plain)).positionOf(UINT32_MAX);
    };
    CHECK(endOf("\n") == Position{2, 21});
    CHECK(endOf("\r\n") == Position{2, 21});
    CHECK(endOf("\t") == Position{1, before + 22});
    CHECK(endOf("ż") == Position{1, before + 22});
  }
}
