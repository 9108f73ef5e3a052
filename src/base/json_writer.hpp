#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/escape.hpp"
#include "base/writer.hpp"
#include "decant/decimal.hpp"

namespace decant {

/// A member's name. One that is a literal in the code is written as it stands, and any other is escaped.
struct JsonKey {
  consteval JsonKey(const char* literal) : text(literal), is_literal(true) {}
  JsonKey(std::string_view name) : text(name) {}
  JsonKey(const std::string& name) : text(name) {}

  std::string_view text;
  bool is_literal = false;
};

/// Streams JSON, and supplies all its punctuation. Texts must be UTF-8, and are safe inside a script element.
class JsonWriter {
 public:
  /// Whether a space follows each comma and colon.
  enum Spacing { spaced, tight };

  explicit JsonWriter(Writer& out, Spacing spacing = spaced)
      : out_(out), mark_bytes_(spacing == spaced ? 2 : 1) {}

  void begin_object() { open('{'); }
  void end_object() { close('}'); }
  void begin_array() { open('['); }
  void end_array() { close(']'); }

  /// The next member or item starts a line.
  JsonWriter& new_line(std::size_t indent = 0) {
    out_.put_at_most(2 + indent, [&](char* place) {
      if (std::exchange(needs_comma_, false)) *place++ = ',';
      *place++ = '\n';
      return std::fill_n(place, indent, ' ');
    });
    return *this;
  }

  /// The value follows.
  JsonWriter& key(JsonKey name) {
    if (name.is_literal) {
      constexpr std::string_view around = R"(, "": )";
      out_.put_at_most(name.text.size() + around.size(), [&](char* place) {
        if (needs_comma_) place = punctuate(place, ',');
        *place = '"';
        place = std::copy(name.text.begin(), name.text.end(), place + 1);
        *place = '"';
        return punctuate(place + 1, ':');
      });
    } else {
      value(name.text);
      out_.put_at_most(2, [&](char* place) { return punctuate(place, ':'); });
    }
    needs_comma_ = false;
    return *this;
  }

  void value(std::string_view text) { escape::write_json(separate(), text); }
  template <std::integral Whole>
  void value(Whole whole) {
    if constexpr (std::same_as<Whole, bool>) {
      whole ? separate() << "true" : separate() << "false";
    } else {
      separate() << +whole;
    }
  }
  /// These two must be finite, and take the fewest digits that read back the same.
  void value(float number);
  void value(double number);
  void value(Tenths number);
  void value(Decimal number);
  template <class Value>
  void value(const std::optional<Value>& maybe) {
    maybe ? value(*maybe) : null();
  }
  void null() { raw("null"); }
  /// A value, or a run of members, that is JSON already.
  void raw(std::string_view json) { separate() << json; }

  template <class Value>
  void field(JsonKey name, const Value& content) {
    key(name).value(content);
  }
  /// An array of these few values.
  template <class... Values>
  void tuple(const Values&... values) {
    begin_array();
    (value(values), ...);
    end_array();
  }
  /// An array of what `write` writes for each item.
  template <class Range, class Write>
  void array(const Range& items, Write write) {
    begin_array();
    for (const auto& item : items) write(item);
    end_array();
  }
  /// An object of the members that `write` writes.
  template <class Write>
  void object(Write write) {
    begin_object();
    write();
    end_object();
  }
  /// A member that is an array of what `project` gives for each item.
  template <class Range, class Project = std::identity>
  void column(JsonKey name, const Range& items, Project project = {}) {
    key(name).array(items, [&](const auto& item) { value(std::invoke(project, item)); });
  }
  /// A member that is an array with an object for each item, whose members `write` writes.
  template <class Range, class Write>
  void objects(JsonKey name, const Range& items, Write write) {
    key(name).array(items, [&](const auto& item) { object([&] { write(item); }); });
  }

 private:
  // Millions of members may pass through here, so the space is always written, and kept only if it is wanted.
  char* punctuate(char* place, char mark) const {
    place[0] = mark;
    place[1] = ' ';
    return place + mark_bytes_;
  }
  Writer& separate() {
    if (std::exchange(needs_comma_, true))
      out_.put_at_most(2, [&](char* place) { return punctuate(place, ','); });
    return out_;
  }
  void open(char bracket) {
    separate() << bracket;
    needs_comma_ = false;
  }
  void close(char bracket) {
    out_ << bracket;
    needs_comma_ = true;
  }

  Writer& out_;
  std::size_t mark_bytes_;  // of a comma or a colon, with any space
  bool needs_comma_ = false;
};

/// Gives pieces of JSON as strings, with one buffer for all. Each lasts until the next is begun.
class JsonPieces {
 public:
  explicit JsonPieces(JsonWriter::Spacing spacing = JsonWriter::spaced) : spacing_(spacing) {}
  JsonPieces(const JsonPieces&) = delete;
  JsonPieces& operator=(const JsonPieces&) = delete;

  /// All that `write` writes.
  const std::string& text_of(const std::function<void(JsonWriter&)>& write);

 private:
  JsonWriter::Spacing spacing_;
  std::string text_;
  Writer out_{[this](std::string_view piece) { text_ += piece; }};
};

}  // namespace decant
