#include "scoreboard/syntax/function_file.h"

#include <span>
#include <utility>

#include "scoreboard/syntax/cursor.h"
#include "scoreboard/syntax/footprint.h"
#include "scoreboard/syntax/parser.h"
#include "text/strings.h"
#include "text/unicode.h"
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
    if (continues && file.atEnd()) return refuse(Problem::DanglingBackslash, piece.from(piece.text.size() - 1));
    if (continues) piece.text.remove_suffix(1);
    joined.text += piece.text;
    joined.pieces.push_back(piece);
  }
  return joined;
}

Parsed<Command> commandOf(const CommandTree& tree, std::string_view line) {
  if (line.starts_with('/')) return refuse(Problem::LeadingSlash, {});
  if (line.starts_with('$')) return refuse(Problem::MacroLine, {});
  return parse(tree, line).command;
}

std::vector<std::string_view> foldersAndName(std::string_view path) {
  std::vector<std::string_view> parts;
  for (std::size_t slash = 0; slash != std::string_view::npos; path.remove_prefix(slash + 1)) {
    slash = path.find_first_of("/\\");
    parts.push_back(path.substr(0, slash));
  }
  return parts;
}

/// A loose file's name was never meant as an id: "gcd (1)" becomes "gcd_1".
std::string withIdCharacters(std::string_view name) {
  std::string id;
  bool gap = false;
  for (const char byte : text::nfkd(name)) {
    if (!text::isAsciiLetter(byte) && !text::isAsciiDigit(byte) && !std::string_view("_.-").contains(byte)) {
      gap = gap || text::isAscii({&byte, 1});
      continue;
    }
    if (std::exchange(gap, false) && !id.empty()) id += '_';
    id += byte;
  }
  return id;
}

}  // namespace

std::expected<Function, Failure> readFunction(const CommandTree& tree, std::string_view file, std::size_t room) {
  if (file.size() > kMaxFunctionBytes) return refuse(Problem::FileTooLong, {}, std::to_string(kMaxFunctionBytes));
  if (file.contains('\0'))
    return refuse(Problem::NotUtf8, {.text = {}, .at = static_cast<std::uint32_t>(file.find('\0'))});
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
      return refuse(Problem::FunctionsTooLarge, line->pieces.front(), std::to_string(kMaxFootprint));
    }
    function.commands.push_back(*std::move(command));
  }
  return function;
}

std::string functionIdOfPath(std::string_view path) {
  constexpr std::string_view kExtension = ".mcfunction";
  std::string lower = text::asciiLower(path);
  if (lower.ends_with(kExtension)) lower.resize(lower.size() - kExtension.size());
  const std::vector<std::string_view> parts = foldersAndName(lower);
  const auto idOf = [&](std::size_t space, std::size_t firstOfPath) {
    return text::concat({parts[space], ":", text::join(std::span(parts).subspan(firstOfPath), "/")});
  };

  // A pack's own `data` folder counts for more than a folder above it that happens to be called `functions`.
  for (const bool underData : {true, false}) {
    for (std::size_t folder = 1; folder + 1 < parts.size(); ++folder) {
      if (parts[folder] != "function" && parts[folder] != "functions") continue;
      const bool newLayout = folder >= 2 && parts[folder - 2] == "data";
      // Until 1.13 the namespace came after this folder, not before it.
      const bool oldLayout = parts[folder - 1] == "data" && folder + 2 < parts.size();
      if (oldLayout) return idOf(folder + 1, folder + 2);
      if (newLayout || (!underData && !parts[folder - 1].empty())) return idOf(folder - 1, folder + 1);
    }
  }
  return text::concat({"minecraft:", withIdCharacters(parts.back())});
}

}  // namespace bombowa::scoreboard
