#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "messages/wording.h"
#include "scoreboard/criteria/criterion.h"
#include "scoreboard/model/records.h"
#include "scoreboard/syntax/selector.h"
#include "scoreboard/values/arithmetic.h"
#include "scoreboard/values/coordinates.h"

// A command after parsing. Nothing in it is read as text again.
namespace bombowa::scoreboard {

class Call;
struct Function;

/// A command's numeric result, or nothing if it failed.
using Result = std::optional<std::int32_t>;

enum class Role : std::uint8_t {
  Action,
  FunctionCall,  ///< An action that has no result to store.
  Condition,     ///< Keeps the context if it succeeds. At the end of a line, it is the action.
  Fork,          ///< Replaces the context with those that it makes.
  LegacyFork,    ///< The 1.8 form of a fork, which a whole command follows.
  Run,           ///< Only says that a whole command follows.
};

/// One row of the command table, which serves parsing, running, completion, usage and help.
struct Form {
  /// The form's tokens: literal words, `a|b` for a choice, `<parameter>` and, at the end, `[<parameter>]`. Every token
  /// except a literal word becomes an argument.
  std::string_view syntax;
  Wording help;
  Result (*run)(Call&) = nullptr;
  Role role = Role::Action;
};

struct TextPart {
  enum class Kind : std::uint8_t { Literal, Names, Score };

  Kind kind = Kind::Literal;
  std::string literal;
  Targets targets;
  ObjectiveName objective;
  Style style;
};

using Text = std::vector<TextPart>;

struct Word {
  std::string text;
  std::uint32_t at = 0;
};

using FunctionName = Name<Function>;

/// A parsed argument. A choice between words is stored as the chosen word's index.
using Argument = std::variant<std::int32_t, Range, Word, ObjectiveName, TeamName, FunctionName, Targets,
                              std::vector<Targets>, Criterion, Text, Coordinates>;

/// A clause of `execute`, or the action at the end.
struct Step {
  const Form* form = nullptr;
  std::vector<Argument> arguments;
  std::uint32_t at = 0;
  std::uint32_t lastTokenAt = 0;
  std::uint32_t length = 0;  ///< The length of the step's text. Long names make for more work.
};

struct Command {
  std::vector<Step> clauses;
  Step action;
  bool forks = false;  ///< Whether any clause is more than a condition.
};

struct Function : Record {
  std::vector<Command> commands;
  std::size_t footprint = 0;                ///< Roughly the bytes that its commands take.
  std::optional<std::uint32_t> faultyLine;  ///< The line of the error, if the function was left out.
};

}  // namespace bombowa::scoreboard
