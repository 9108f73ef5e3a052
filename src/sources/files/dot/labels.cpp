#include "sources/files/dot/labels.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/files/dot/entities.hpp"

namespace decant::dot {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

bool has_escape(std::string_view label, std::string_view letters) {
  for (std::size_t at = label.find('\\'); at != not_found && at + 1 < label.size();
       at = label.find('\\', at + 2))
    if (letters.find(label[at + 1]) != not_found) return true;
  return false;
}

bool append_meaning(char letter, const Escapes& escapes, std::string& out) {
  if (letter == 'E' && escapes.tail)
    out.append(*escapes.tail).append(escapes.is_directed ? "->" : "--").append(*escapes.head);
  if (letter == 'E') return true;
  const std::optional<std::string_view> meaning = letter == 'G'   ? escapes.graph
                                                  : letter == 'N' ? escapes.node
                                                  : letter == 'T' ? escapes.tail
                                                  : letter == 'H' ? escapes.head
                                                  : letter == 'L' ? escapes.label
                                                                  : std::nullopt;
  out += meaning.value_or("");
  return meaning.has_value();
}

// Names go in first, so that the escapes in an id count as well.
void expand_names(std::string_view label, const Escapes& escapes, std::string& out) {
  out.clear();
  for (std::size_t at = label.find('\\'); at != not_found && at + 1 < label.size(); at = label.find('\\')) {
    out += label.substr(0, at);
    if (!append_meaning(label[at + 1], escapes, out)) out += label.substr(at, 2);
    label.remove_prefix(at + 2);
    if (out.size() > limits::token_bytes)
      fail(Error::limit, "a label grows too long by its escapes; shorten it");
  }
  out += label;
}

void append_collapsed(char c, std::string& out) {
  if (!is_space(c)) out += c;
  if (is_space(c) && !out.empty() && !is_space(out.back())) out += ' ';
}

void end_line(std::string& out) {
  if (out.ends_with(' ')) out.pop_back();
  if (!out.empty() && out.back() != '\n') out += '\n';
}

// Keeps the text, with a line for each row or break, and none of the markup.
void flatten_html(std::string_view html, std::string& out) {
  out.clear();
  while (!html.empty()) {
    if (html.front() != '<') {
      append_collapsed(html.front(), out);
      html.remove_prefix(1);
      continue;
    }
    const std::string tag = lower(html.substr(1, 3));
    if (tag.starts_with("br") || tag == "/tr") end_line(out);
    if (tag == "/td") append_collapsed(' ', out);
    const std::string_view closer = tag == "!--" ? "-->" : ">";
    const std::size_t end = html.find(closer);
    html.remove_prefix(end == not_found ? html.size() : end + closer.size());
  }
}

// Gives each field a line, and drops the names of ports.
void flatten_record(std::string_view record, std::string& out) {
  out.clear();
  bool in_port = false;
  for (std::size_t at = 0; at < record.size(); ++at) {
    const char c = record[at];
    if (c == '\\') {
      if (!in_port) out += record.substr(at, 2);
      ++at;
    } else if (c == '<' || c == '>') {
      in_port = c == '<';
    } else if (c == '|' || c == '{' || c == '}') {
      // A field may end in a break of its own.
      const bool has_break = out.ends_with("\\l") || out.ends_with("\\r") || out.ends_with("\\n");
      if (!has_break) end_line(out);
    } else if (!in_port) {
      append_collapsed(c, out);
    }
  }
}

// The first of several lines keeps its indent, or a board drawn in text would be skewed.
std::string_view without_margins(std::string_view text) {
  const std::string_view inner = trim(text);
  if (inner.data() == text.data() || inner.find('\n') == not_found) return inner;
  const auto first = static_cast<std::size_t>(inner.data() - text.data());
  return {text.begin() + (text.rfind('\n', first) + 1), inner.end()};
}

void decode_characters(std::string_view text, bool has_escapes, std::string& out) {
  out.clear();
  const auto is_special = [=](char c) { return c == '&' || (c == '\\' && has_escapes); };
  while (!text.empty()) {
    const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, is_special) - text.begin());
    out.append(text.data(), plain);
    text.remove_prefix(plain);
    if (text.empty() || (text.front() == '&' && take_entity(text, out))) continue;
    const bool is_escape = text.front() == '\\' && text.size() > 1;
    const char c = text[is_escape ? 1 : 0];
    out += is_escape && (c == 'n' || c == 'l' || c == 'r') ? '\n' : c;
    text.remove_prefix(is_escape ? 2 : 1);
  }
}

}  // namespace

std::string_view LabelDecoder::decode(std::string_view label, Markup markup, const Escapes& escapes) {
  if (markup != Markup::none) {
    markup == Markup::html ? flatten_html(label, lined_) : flatten_record(label, lined_);
    label = lined_;
  }
  if (has_escape(label, "GNETHL")) {
    expand_names(label, escapes, expanded_);
    label = expanded_;
  }
  decode_characters(label, markup != Markup::html, text_);
  return text_;
}

std::string_view LabelDecoder::tidied() {
  constexpr std::string_view no_break_space = "\u00a0";
  if (text_.find(no_break_space.front()) == not_found && text_.find(" \n") == not_found)
    return without_margins(text_);
  lined_.clear();
  for (std::string_view rest = text_; !rest.empty();) {
    const bool is_no_break = rest.starts_with(no_break_space);
    if (rest.front() == '\n') lined_.erase(lined_.find_last_not_of(' ') + 1);
    lined_ += is_no_break ? ' ' : rest.front();
    rest.remove_prefix(is_no_break ? no_break_space.size() : 1);
  }
  return without_margins(lined_);
}

bool names_ends(std::string_view label) { return has_escape(label, "ETH"); }

}  // namespace decant::dot
