#include "sources/files/dot_text.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/input.hpp"

namespace decant {
namespace {

constexpr std::size_t none = std::string_view::npos;

[[noreturn]] void refuse(std::string_view text, std::size_t at, const std::string& message,
                         Error::Kind kind = Error::bad_input) {
  throw Error(kind, message, {"", line_at(text, at)});
}

// Each of these gives the offset of the last character of what begins at `at`, or `none`.

std::size_t end_of_string(std::string_view text, std::size_t at) {
  for (++at; at < text.size(); at += text[at] == '\\' ? 2 : 1)
    if (text[at] == '"') return at;
  return none;
}

std::size_t end_of_html(std::string_view text, std::size_t at) {
  for (std::size_t depth = 0; at < text.size(); ++at) {
    if (text[at] == '<') ++depth;
    if (text[at] == '>' && --depth == 0) return at;
  }
  return none;
}

std::size_t end_of_comment(std::string_view text, std::size_t at) {
  if (text[at] == '#' || text[at + 1] == '/') return std::min(text.find('\n', at), text.size() - 1);
  const std::size_t close = text.find("*/", at + 2);
  return close == none ? none : close + 1;
}

bool starts_comment(const std::string& text, std::size_t at) {
  return text[at] == '#' || (text[at] == '/' && (text[at + 1] == '/' || text[at + 1] == '*'));
}

std::size_t closed(std::string_view text, std::size_t at, std::size_t end, std::string_view what) {
  if (end == none) refuse(text, at, fmt::format("the {} that opens here is never closed", what));
  return end;
}

}  // namespace

void prepare_dot(std::string& text) {
  std::size_t depth = 0;
  bool begun = false;
  bool ended = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (is_space(c)) continue;
    if (starts_comment(text, at)) {
      at = closed(text, at, end_of_comment(text, at), "comment");
      continue;
    }
    if (ended) refuse(text, at, "text follows the end of the graph; a file holds one graph");
    if (!begun && lower(text.substr(at, 6)) == "strict" && !is_word(text[at + 6]))
      text.replace(at, 6, 6, ' ');
    begun = true;
    if (c == '"') at = closed(text, at, end_of_string(text, at), "quote");
    if (c == '<') at = closed(text, at, end_of_html(text, at), "HTML label");
    if (c == '{' && ++depth > limits::dot_nesting)
      refuse(text, at, fmt::format("subgraphs nest more than {} deep; flatten them", limits::dot_nesting),
             Error::limit);
    if (c == '}' && depth == 0) refuse(text, at, "this } closes nothing");
    if (c == '}') ended = --depth == 0;
  }
  if (!begun) refuse(text, 0, "the file holds no graph");
  if (depth > 0) refuse(text, text.size() - 1, "the file is cut off: the graph's closing } is missing");
}

}  // namespace decant
