#include "bridge/scoreboard_json.h"

#include <array>
#include <utility>

#include "bridge/language.h"
#include "bridge/usage_json.h"
#include "text/utf8.h"

namespace bombowa::bridge {
namespace {

using scoreboard::OutputLine;

constexpr std::array<std::string_view, 3> kLineKinds{"feedback", "chat", "error"};

void writeText(json::Writer& out, const scoreboard::RichText& text) {
  out.array(text.runs(), [&](const scoreboard::TextRun& run) {
    out.object([&] {
      out.member("text", run.text);
      if (!run.style.color.empty()) out.member("color", run.style.color);
      if (run.style.formats == 0) return;
      out.key("formats").beginArray();
      for (std::size_t bit = 0; bit < scoreboard::kFormatNames.size(); ++bit) {
        if ((run.style.formats & (1U << bit)) != 0) out.value(scoreboard::kFormatNames.at(bit));
      }
      out.endArray();
    });
  });
}

void writeCause(json::Writer& out, const scoreboard::Failure& failure) {
  out.member("code", codeOf(failure.problem)).member("message", messageOf(failure, translation()));
}

template <class Row>
void writeWho(json::Writer& out, const Row& row) {
  writeText(out.member("holder", row.holder).key("name"), row.name);
}

/// null, or an object whose members `writeMembers` writes.
template <class T, class WriteMembers>
void writeOptional(json::Writer& out, const std::optional<T>& content, const WriteMembers& writeMembers) {
  content ? out.object([&] { writeMembers(*content); }) : out.null();
}

}  // namespace

void writeOutcome(json::Writer& out, const scoreboard::Outcome& outcome, std::string_view command) {
  out.object([&] {
    out.member("ok", outcome.ok).member("value", outcome.value);
    out.key("output").array(outcome.output, [&](const OutputLine& line) { out.value(line.text.plain()); });
    out.key("lines").array(outcome.output, [&](const OutputLine& line) {
      out.object([&] {
        writeText(out.member("kind", kLineKinds.at(std::to_underlying(line.kind))).key("runs"), line.text);
        if (!line.readers.empty()) out.key("to").array(line.readers);
      });
    });
    if (const auto& failure = outcome.failure) {
      out.key("failure").object([&] { writeCause(out.member("column", columnOf(*failure, command)), *failure); });
    }
    if (outcome.stopped) out.member("stopped", true);
  });
}

void writeCompletion(json::Writer& out, const scoreboard::Completion& completion, std::string_view typed) {
  out.object([&] {
    out.member("from", text::utf16Length(typed.substr(0, completion.from)));
    out.key("suggestions").array(completion.suggestions);
    writeHintAndUsage(out, completion);
  });
}

void writeFunctionDiagnostics(json::Writer& out, std::span<const scoreboard::Diagnostic> diagnostics) {
  out.array(diagnostics, [&](const scoreboard::Diagnostic& diagnostic) {
    out.object([&] {
      writeCause(out.member("function", diagnostic.function).member("severity", "error"), diagnostic.failure);
      out.member("line", diagnostic.line).member("column", diagnostic.column);
    });
  });
}

void writeNameTags(json::Writer& out, std::span<const scoreboard::NameTag> tags) {
  out.array(tags, [&](const scoreboard::NameTag& tag) {
    out.object([&] {
      writeWho(out.member("entity", tag.entity), tag);
      tag.below ? writeText(out.key("below"), *tag.below) : void(out.key("below").null());
      const scoreboard::Position& at = tag.position;
      out.key("position").object([&] { out.member("x", at.x).member("y", at.y).member("z", at.z); });
    });
  });
}

void writeDeathMessages(json::Writer& out, std::span<const scoreboard::DeathMessage> messages) {
  out.array(messages, [&](const scoreboard::DeathMessage& message) {
    out.object([&] {
      writeText(out.member("id", message.id).key("victim"), message.victim);
      message.killer ? writeText(out.key("killer"), *message.killer) : void(out.key("killer").null());
    });
  });
}

void writeDisplay(json::Writer& out, const scoreboard::Display& display) {
  out.object([&] {
    writeOptional(out.key("sidebar"), display.sidebar, [&](const scoreboard::Sidebar& sidebar) {
      writeText(out.key("title"), sidebar.title);
      out.key("rows").array(sidebar.rows, [&](const scoreboard::SidebarRow& row) {
        out.object([&] { writeWho(out.member("value", row.value), row); });
      });
    });
    out.key("list").array(display.list, [&](const scoreboard::ListRow& row) {
      out.object([&] {
        writeWho(out.member("value", row.value), row);
        writeOptional(out.key("hearts"), row.hearts, [&](const scoreboard::Hearts& hearts) {
          out.member("full", hearts.full).member("half", hearts.half).member("empty", hearts.empty);
        });
      });
    });
    writeNameTags(out.key("nameTags"), display.nameTags);
  });
}

}  // namespace bombowa::bridge
