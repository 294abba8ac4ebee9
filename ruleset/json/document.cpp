#include "json/document.h"

#include <rapidjson/reader.h>

#include <cmath>
#include <optional>

#include "json/tokens.h"
#include "text/utf8.h"

namespace bombowa::json {
namespace {

constexpr unsigned kFlags = rapidjson::kParseInsituFlag | rapidjson::kParseIterativeFlag |
                            rapidjson::kParseFullPrecisionFlag | rapidjson::kParseValidateEncodingFlag;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses the names of a stream's and a handler's methods.

/// RapidJSON reads ahead on a private copy of its own stream types. It never copies this one, so a handler can ask
/// where the reader is.
struct Stream : rapidjson::InsituStringStream {
  using GenericInsituStringStream::GenericInsituStringStream;
};

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(std::string_view source, Stream& stream, std::vector<Node>& nodes, Limits limits)
      : source_(source), stream_(&stream), nodes_(&nodes), limits_(limits), previousEnd_(offset()) {}

  bool Null() { return add(Type::Null, nextToken()); }
  bool Bool(bool value) { return add(Type::Boolean, nextToken(), value ? 1 : 0); }
  bool Int(int value) { return Double(value); }
  bool Uint(unsigned value) { return Double(value); }
  bool Int64(std::int64_t value) { return Double(static_cast<double>(value)); }
  bool Uint64(std::uint64_t value) { return Double(static_cast<double>(value)); }
  bool Double(double value) {
    const text::Span span = nextToken();
    if (!std::isfinite(value)) return refuse(Fault::NumberOverflow, span.begin);
    if (!add(Type::Number, span, value)) return false;
    nodes_->back().string = std::string_view(stream_->head_ + span.begin, span.end - span.begin);
    return true;
  }
  bool String(const char* characters, rapidjson::SizeType length, bool /*copy*/) {
    if (!add(Type::String, nextToken())) return false;
    nodes_->back().string = {characters, length};
    return true;
  }
  bool Key(const char* characters, rapidjson::SizeType length, bool /*copy*/) {
    key_ = {characters, length};
    keySpan_ = nextToken();
    return true;
  }
  bool StartObject() { return open(Type::Object); }
  bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
  bool StartArray() { return open(Type::Array); }
  bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

  // NOLINTEND(readability-identifier-naming)

  [[nodiscard]] const std::optional<SyntaxError>& refusal() const { return refusal_; }

  [[nodiscard]] std::string openPointer() const {
    return open_.empty() ? std::string() : Value(&(*nodes_)[open_.back()]).pointer();
  }

 private:
  [[nodiscard]] std::uint32_t offset() const { return static_cast<std::uint32_t>(stream_->Tell()); }

  /// Finds the range of the scalar just read. The reader is at its end, and it began after the previous token's
  /// separators.
  text::Span nextToken() {
    std::uint32_t begin = previousEnd_;
    while (source_[begin] <= ' ' || source_[begin] == ',' || source_[begin] == ':') ++begin;
    previousEnd_ = offset();
    return {.begin = begin, .end = previousEnd_};
  }

  bool refuse(Fault fault, std::uint32_t where) {
    refusal_ = SyntaxError{.fault = fault, .offset = where, .pointer = openPointer()};
    return false;
  }

  bool add(Type type, text::Span span, double number = 0) {
    Node node{.number = number, .key = key_, .keySpan = keySpan_, .span = span, .type = type};
    key_ = {};
    keySpan_ = {};
    if (!open_.empty()) {
      Node& parent = (*nodes_)[open_.back()];
      if (parent.size++ == limits_.children) return refuse(Fault::TooManyChildren, parent.span.begin);
      node.parentDistance = static_cast<std::uint32_t>(nodes_->size() - open_.back());
    }
    nodes_->push_back(node);
    return true;
  }

  /// The iterative reader reports a bracket before it moves past it.
  bool open(Type type) {
    previousEnd_ = offset() + 1;
    if (!add(type, {.begin = offset(), .end = previousEnd_})) return false;
    open_.push_back(nodes_->size() - 1);
    return open_.size() <= limits_.depth + 1 || refuse(Fault::TooDeep, offset());
  }

  bool close() {
    Node& container = (*nodes_)[open_.back()];
    previousEnd_ = offset() + 1;
    container.span.end = previousEnd_;
    container.extent = static_cast<std::uint32_t>(nodes_->size() - open_.back());
    open_.pop_back();
    return true;
  }

  std::string_view source_;
  Stream* stream_;
  std::vector<Node>* nodes_;
  Limits limits_;
  std::uint32_t previousEnd_;
  std::vector<std::size_t> open_;
  std::string_view key_;
  text::Span keySpan_;
  std::optional<SyntaxError> refusal_;
};

Fault faultOf(rapidjson::ParseErrorCode code, std::string_view rest) {
  const bool atControl = !rest.empty() && static_cast<unsigned char>(rest.front()) < ' ';
  switch (code) {
    case rapidjson::kParseErrorDocumentEmpty: return rest.empty() ? Fault::Empty : Fault::ExpectedValue;
    case rapidjson::kParseErrorDocumentRootNotSingular: return Fault::TextAfterEnd;
    case rapidjson::kParseErrorObjectMissName: return Fault::ExpectedKey;
    case rapidjson::kParseErrorObjectMissColon: return Fault::ExpectedColon;
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return Fault::ExpectedCommaOrBrace;
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return Fault::ExpectedCommaOrBracket;
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return Fault::LoneSurrogate;
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringEscapeInvalid: return atControl ? Fault::ControlInString : Fault::BadEscape;
    case rapidjson::kParseErrorStringMissQuotationMark:
      return atControl ? Fault::ControlInString : Fault::UnclosedString;
    case rapidjson::kParseErrorStringInvalidEncoding: return atControl ? Fault::ControlInString : Fault::BadEncoding;
    case rapidjson::kParseErrorNumberTooBig: return Fault::NumberOverflow;
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent: return Fault::BadNumber;
    default: return Fault::ExpectedValue;
  }
}

/// Rewrites numbers such as 0e999 as 0e000. RapidJSON checks the exponent first, and would reject them as too large.
std::string withPlainZeros(std::string_view source) {
  std::string plain(source);
  for (const Token& token : tokensOf(source)) {
    const std::string_view word = slice(source, token.span);
    const std::size_t exponent = word.find_first_not_of("-0.");
    if (token.kind != Token::Kind::Word || exponent == word.npos || (word[exponent] | ' ') != 'e') continue;
    for (std::size_t at = token.span.begin + exponent; at < token.span.end; ++at) {
      if (plain[at] >= '1' && plain[at] <= '9') plain[at] = '0';
    }
  }
  return plain;
}

}  // namespace

std::expected<Document, SyntaxError> Document::parse(std::string_view source, Limits limits) {
  // RapidJSON stops at a NUL, but reads a whole UTF-8 sequence before checking it, so the text needs four.
  constexpr std::size_t kTerminators = 4;
  constexpr std::size_t kUsualBytesPerValue = 16;
  Document document;
  document.characters_.reserve(source.size() + kTerminators);
  document.characters_.assign(source.begin(), source.end());
  document.characters_.resize(source.size() + kTerminators);
  document.nodes_.reserve(source.size() / kUsualBytesPerValue);

  Stream stream(document.characters_.data());
  for (std::size_t mark = source.size() - text::withoutByteOrderMark(source).size(); mark > 0; --mark) stream.Take();
  TreeBuilder builder(source, stream, document.nodes_, limits);
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, builder);

  if (builder.refusal()) return std::unexpected(*builder.refusal());
  if (result.Code() == rapidjson::kParseErrorNumberTooBig) {
    if (const std::string plain = withPlainZeros(source); plain != source) return parse(plain, limits);
  }
  if (result.IsError()) {
    const std::size_t offset = std::min(result.Offset(), source.size());
    return std::unexpected(SyntaxError{.fault = faultOf(result.Code(), source.substr(offset)),
                                       .offset = static_cast<std::uint32_t>(offset),
                                       .pointer = builder.openPointer()});
  }
  if (stream.Tell() < source.size()) {
    return std::unexpected(
        SyntaxError{.fault = Fault::TextAfterEnd, .offset = static_cast<std::uint32_t>(stream.Tell())});
  }
  return document;
}

}  // namespace bombowa::json
