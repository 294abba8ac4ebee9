#include "scoreboard/syntax/function_file.h"

#include <span>
#include <utility>

#include "scoreboard/syntax/cursor.h"
#include "scoreboard/syntax/footprint.h"
#include "scoreboard/syntax/messages.h"
#include "scoreboard/syntax/parser.h"
#include "text/utf8.h"

namespace bombowa::scoreboard {
namespace {

/// The next line, trimmed. The cursor is left after its ending.
Token readLine(Cursor& file) {
  const Token ahead = file.ahead();
  const std::string_view line = ahead.text.substr(0, ahead.text.find_first_of("\r\n"));
  file.advance(line.size());
  file.accept('\r');
  file.accept('\n');
  return Cursor({.text = line, .at = ahead.at}).rest();
}

/// Lines joined by trailing backslashes.
struct JoinedLine {
  std::string text;
  std::vector<Token> pieces;

  [[nodiscard]] std::uint32_t offsetInFile(std::size_t offset) const {
    for (const Token& piece : std::span(pieces).first(pieces.size() - 1)) {
      if (offset < piece.text.size()) return piece.from(offset).at;
      offset -= piece.text.size();
    }
    return pieces.back().at + static_cast<std::uint32_t>(offset);
  }
};

Parsed<JoinedLine> readJoinedLine(Cursor& file) {
  JoinedLine joined;
  for (bool continues = true; continues;) {
    Token piece = readLine(file);
    continues = piece.text.ends_with('\\');
    if (continues && file.atEnd()) return refuse(problem::kDanglingBackslash, piece.from(piece.text.size() - 1));
    if (continues) piece.text.remove_suffix(1);
    joined.text += piece.text;
    joined.pieces.push_back(piece);
  }
  return joined;
}

Parsed<Command> commandOf(const CommandTree& tree, std::string_view line) {
  if (line.starts_with('/')) return refuse(problem::kLeadingSlash, {});
  if (line.starts_with('$')) return refuse(problem::kMacroLine, {});
  return parse(tree, line).command;
}

}  // namespace

std::expected<Function, Failure> readFunction(const CommandTree& tree, std::string_view file, std::size_t room) {
  if (file.size() > kMaxFunctionBytes) return refuse(problem::kFileTooLong, {}, std::to_string(kMaxFunctionBytes));
  if (file.contains('\0'))
    return refuse(problem::kNotUtf8, {.text = {}, .at = static_cast<std::uint32_t>(file.find('\0'))});
  Cursor cursor({.text = file});
  cursor.advance(file.size() - text::withoutByteOrderMark(file).size());

  Function function;
  for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
    const auto line = readJoinedLine(cursor);
    if (!line) return std::unexpected(line.error());
    if (line->text.empty() || line->text.starts_with('#')) continue;
    auto command = commandOf(tree, line->text);
    if (!command) {
      command.error().at = line->offsetInFile(command.error().at);
      return std::unexpected(std::move(command).error());
    }
    function.footprint += footprintOf(*command);
    if (function.footprint > room) {
      return refuse(problem::kFunctionsTooLarge, line->pieces.front(), std::to_string(kMaxFootprint));
    }
    function.commands.push_back(*std::move(command));
  }
  return function;
}

}  // namespace bombowa::scoreboard
