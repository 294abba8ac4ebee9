#include <emscripten/bind.h>

#include <algorithm>

#include "bridge/check_json.h"
#include "bridge/language.h"
#include "bridge/table.h"
#include "bridge/usage_json.h"
#include "commands/completion.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace bombowa::bridge {
namespace {

using engine::AppliedTag;
using engine::Table;

template <class Cause>
void writeHint(json::Writer& out, const std::optional<Cause>& cause) {
  if (cause) {
    out.object([&] { out.member("code", codeOf(*cause)).member("message", messageOf(*cause, translation())); });
  } else {
    out.null();
  }
}

void writeDetails(json::Writer& out, const AppliedTag& tag) {
  out.object([&] {
    out.member("text", tag.text).member("digest", tag.digest.in(digestTranslation()));
    if (tag.check) {
      writeHint(out.member("refused", !tag.check->card).key("hint"), tag.check->cause);
      writeRoll(out.key("roll"), *tag.check);
    } else {
      writeHint(out.member("refused", !tag.receipt.ok()).key("hint"), tag.hint);
      out.key("roll").null();
    }
  });
}

std::string apply(Table& table, const std::string& reply) { return replyOf(table.apply(reply), writeApplied); }

std::string regenerate(Table& table, double message, const std::string& reply) {
  return replyOf(table.regenerate(positionOf(message), reply), writeApplied);
}

std::string continueReply(Table& table, double message, const std::string& reply) {
  return replyOf(table.continueReply(positionOf(message), reply), writeApplied);
}

std::string selectSwipe(Table& table, double message, double swipe) {
  return replyOf(table.selectSwipe(positionOf(message), positionOf(swipe)));
}

std::string deleteSwipe(Table& table, double message, double swipe) {
  return replyOf(table.deleteSwipe(positionOf(message), positionOf(swipe)));
}

std::string deleteMessage(Table& table, double message) { return replyOf(table.deleteMessage(positionOf(message))); }

void clearHistory(Table& table) { table.clearHistory(); }

int messageCount(const Table& table) { return static_cast<int>(table.record().history.messages().size()); }

std::string history(const Table& table, double from) {
  const int count = messageCount(table);
  return answer([&](json::Writer& out) {
    out.beginArray();
    for (int index = text::floorWithin(from < 0 ? count + from : from, 0, count); index < count; ++index) {
      const engine::Message& message = table.record().history.messages()[static_cast<std::size_t>(index)];
      out.beginObject().member("index", index).member("active", message.active);
      out.key("swipes").array(message.swipes, [&](const engine::Swipe& swipe) {
        out.object([&] {
          out.member("reply", swipe.reply).member("text", swipe.text);
          out.member("narration", engine::narrationOf(swipe.text));
        });
      });
      out.endObject();
    }
    out.endArray();
  });
}

bool holdsTag(const Table& /*table*/, const std::string& text) { return engine::holdsTag(text); }

/// `cursor` and the result's `from` are in UTF-16 units.
std::string complete(const Table& table, const std::string& line, double cursor) {
  const auto units = static_cast<std::size_t>(text::floorWithin(cursor, 0, INT32_MAX));
  const auto completion = engine::completeTag(table.state(), line, text::cutUtf16(line, units).size());
  if (!completion) return answer([](json::Writer& out) { out.null(); });
  return answer([&](json::Writer& out) {
    out.object([&] {
      out.member("from", text::utf16Length(std::string_view(line).substr(0, completion->from)));
      out.key("suggestions").array(completion->suggestions);
      writeHintAndUsage(out, *completion);
    });
  });
}

}  // namespace

void writeApplied(json::Writer& out, const engine::AppliedReply& applied) {
  out.object([&] {
    out.member("text", applied.text).member("narration", applied.narration);
    out.key("tags").array(applied.tags, [&](const AppliedTag& tag) {
      out.object([&] {
        out.member("kind", tagName(tag.receipt.kind)).key("attributes").object([&] {
          for (const auto& [key, value] : tag.receipt.entries) out.member(key, value.value_or(""));
        });
      });
    });
    out.key("details").array(applied.tags, [&](const AppliedTag& tag) { writeDetails(out, tag); });
  });
}

EMSCRIPTEN_BINDINGS(table_replies) {
  emscripten::function("tableApply", &apply);
  emscripten::function("tableRegenerate", &regenerate);
  emscripten::function("tableContinue", &continueReply);
  emscripten::function("tableSelectSwipe", &selectSwipe);
  emscripten::function("tableDeleteSwipe", &deleteSwipe);
  emscripten::function("tableDeleteMessage", &deleteMessage);
  emscripten::function("tableClearHistory", &clearHistory);
  emscripten::function("tableMessageCount", &messageCount);
  emscripten::function("tableHistory", &history);
  emscripten::function("tableComplete", &complete);
  emscripten::function("tableHoldsTag", &holdsTag);
  emscripten::constant("longestReply", engine::kLongestReply);
}

}  // namespace bombowa::bridge
