#include "base/escape.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "decant/decimal.hpp"

namespace decant::escape {
namespace {

constexpr std::string_view replacement = "\uFFFD";

/// What each ASCII character becomes; the rest of UTF-8 passes through.
class Rules {
 public:
  /// `control` is a format for the code of a control character that has no rule of its own.
  Rules(std::string_view control, std::initializer_list<std::pair<char, std::string_view>> rules) {
    for (char c = 0; c < ' '; ++c) set(c, fmt::format(fmt::runtime(control), static_cast<int>(c)));
    for (const auto& [c, text] : rules) set(c, text);
  }

  bool changes(std::string_view text) const {
    return std::ranges::any_of(text, [&](unsigned char c) { return special_[c]; });
  }

  std::string apply(std::string_view text, std::string_view around = {}) const {
    std::string result(around);
    const char* plain = text.begin();
    for (const char* at = plain; at != text.end(); ++at) {
      const auto c = static_cast<unsigned char>(*at);
      if (!special_[c]) continue;
      result.append(plain, at).append(becomes_[c]);
      plain = at + 1;
    }
    result.append(plain, text.end()).append(around);
    return result;
  }

 private:
  void set(char c, std::string_view text) {
    special_[static_cast<unsigned char>(c)] = true;
    becomes_[static_cast<unsigned char>(c)] = text;
  }

  std::array<bool, 256> special_{};
  std::array<std::string, 128> becomes_;
};

const Rules& json_rules() {
  static const Rules rules("\\u{:04x}", {{'"', "\\\""}, {'\\', "\\\\"}, {'\n', "\\n"}, {'<', "\\u003c"}});
  return rules;
}

// U+FFFE and U+FFFF are UTF-8, but end an XML document.
std::string without_noncharacters(std::string text) {
  for (std::size_t at = text.find("\xEF\xBF"); at != std::string::npos; at = text.find("\xEF\xBF", at + 2))
    if (text[at + 2] == '\xBE' || text[at + 2] == '\xBF') text.replace(at, 3, replacement);
  return text;
}

// Apostrophes in front of a formula get one more, so that the guard can always be told from the text.
bool needs_csv_guard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  const auto starts_with_any = [](std::string_view cell, std::string_view marks) {
    return !cell.empty() && marks.find(cell.front()) != std::string_view::npos;
  };
  return (starts_with_any(trim(text), "=+-@") || starts_with_any(text, "\t\r")) &&
         !(text.front() == '-' && Decimal::parse(text));
}

// The place of the mark by which Markdown would take the text for a list or a rule, if it has one.
std::size_t markdown_marker(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  const std::size_t mark = text.find_first_not_of("0123456789", first);
  if (mark == std::string_view::npos) return mark;
  const std::string_view marks = mark == first ? "+-" : ".)";
  const bool stands_alone = mark + 1 == text.size() || text[mark + 1] == ' ' || text[mark + 1] == '-';
  return stands_alone && marks.find(text[mark]) != std::string_view::npos ? mark : std::string_view::npos;
}

void spell_out_for_mermaid(std::string& text, std::size_t place) {
  text.replace(place, 1, fmt::format("#{};", static_cast<int>(text[place])));
}

}  // namespace

std::string xml(std::string_view text) {
  static const Rules rules(replacement, {{'<', "&lt;"},
                                         {'>', "&gt;"},
                                         {'&', "&amp;"},
                                         {'"', "&quot;"},
                                         {'\n', "&#10;"},
                                         {'\r', "&#13;"},
                                         {'\t', "&#9;"}});
  return without_noncharacters(rules.apply(text));
}

std::string xml_content(std::string_view text) {
  static const Rules rules(replacement, {{'<', "&lt;"},
                                         {'>', "&gt;"},
                                         {'&', "&amp;"},
                                         {'"', "&quot;"},
                                         {'\n', "\n"},
                                         {'\r', "&#13;"},
                                         {'\t', "\t"}});
  return without_noncharacters(rules.apply(text));
}

void write_xml_content(Writer& out, std::string_view text) {
  const auto is_plain = [](char c) {
    return c >= ' ' && c <= '~' && c != '<' && c != '>' && c != '&' && c != '"';
  };
  std::ranges::all_of(text, is_plain) ? out << text : out << xml_content(text);
}

std::string json(std::string_view text) { return json_rules().apply(text, "\""); }

void write_json(Writer& out, std::string_view text) {
  json_rules().changes(text) ? out << json(text) : out << '"' << text << '"';
}

std::string dot_label(std::string_view text) {
  static const Rules rules(replacement,
                           {{'\\', "\\\\"}, {'&', "&amp;"}, {'\n', "\\n"}, {'\r', "&#13;"}, {'\t', "\t"}});
  return without_noncharacters(rules.apply(text));
}

std::string dot_quoted(std::string_view value) {
  if (value.find('\0') != std::string_view::npos)
    fail(Error::bad_input, "DOT cannot hold the NUL in {}; write JSON instead", quote(value));
  std::string quoted = "\"";
  const auto is_special = [](char c) { return c == '"' || c == '\\' || c == '\n'; };
  if (value.size() < dot_line_bytes && std::ranges::none_of(value, is_special))
    return std::move(quoted.append(value) += '"');
  std::size_t line_begin = 0;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const char c = value[at];
    const bool begins_character = (static_cast<unsigned char>(c) & 0xC0U) != 0x80;
    if (at - line_begin >= dot_line_bytes && begins_character) {
      quoted += "\\\n";
      line_begin = at;
    }
    // Within quotes, a stray backslash would escape what follows, and Graphviz drops a newline that stands
    // alone between quotes or escapes. Within angle brackets both are kept.
    const bool is_stray =
        c == '\\' && (at + 1 == value.size() || value[at + 1] == '"' || value[at + 1] == '\n');
    const bool may_be_alone =
        c == '\n' && (at == line_begin || quoted.back() == '"' || quoted.back() == '\\');
    if (is_stray || may_be_alone) {
      quoted += fmt::format(R"("+<{}>+")", c);
    } else if (c == '\\') {
      quoted.append(value, at++, 2);
    } else if (c == '"') {
      quoted += "\\\"";
    } else {
      quoted += c;
    }
  }
  quoted += '"';
  return quoted;
}

std::string csv(std::string_view text) {
  static const Rules rules("{:c}", {{'"', "\"\""}, {'\0', replacement}});
  if (needs_csv_guard(text)) return rules.apply("'" + std::string(text), "\"");
  // Semicolons and tabs separate cells in some spreadsheets, and some readers trim a cell without quotes.
  const bool plain = trim(text).size() == text.size() && std::ranges::none_of(text, [](unsigned char c) {
                       return c < ' ' || c == '"' || c == ',' || c == ';';
                     });
  return plain ? std::string(text) : rules.apply(text, "\"");
}

std::string_view csv_unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_csv_guard(cell) ? cell.substr(1) : cell;
}

std::string mermaid(std::string_view text) {
  // Besides markup, these start Markdown, links, maths, icons, comments and directives.
  static const Rules rules(replacement,
                           {{'"', "#34;"},  {'#', "#35;"}, {'<', "#60;"},  {'>', "#62;"},  {'&', "#38;"},
                            {'|', "#124;"}, {'`', "#96;"}, {'\\', "#92;"}, {'*', "#42;"},  {'_', "#95;"},
                            {'$', "#36;"},  {'%', "#37;"}, {':', "#58;"},  {'[', "#91;"},  {']', "#93;"},
                            {'~', "#126;"}, {'@', "#64;"}, {'\n', "<br>"}, {'\r', "#13;"}, {'\t', "#9;"}});
  std::string escaped = rules.apply(trim(text).empty() ? " " : text);
  if (const std::size_t marker = markdown_marker(escaped); marker != std::string::npos)
    spell_out_for_mermaid(escaped, marker);
  // Even within quotes, `direction LR` makes a whole line a statement, and `www.` begins a link.
  for (const std::string_view word : {"direction", "www."})
    for (std::size_t at = escaped.find(word); at != std::string::npos; at = escaped.find(word, at))
      spell_out_for_mermaid(escaped, at);
  return '"' + escaped + '"';
}

}  // namespace decant::escape
