#include "sources/files/dot/lexer.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace decant::dot {
namespace {

constexpr std::size_t none = std::string_view::npos;

bool is_escaped(std::string_view text, std::size_t place) {
  std::size_t backslashes = 0;
  while (backslashes < place && text[place - backslashes - 1] == '\\') ++backslashes;
  return backslashes % 2 == 1;
}

// DOT itself has two escapes, \" and a backslash that joins lines. Labels have the rest.
void append_unquoted(std::string_view text, std::string& out) {
  std::size_t next_quote = text.find('"');
  std::size_t next_break = text.find('\n');
  std::size_t done = 0;
  for (std::size_t at = std::min(next_quote, next_break); at != none; at = std::min(next_quote, next_break)) {
    const bool is_quote = at == next_quote;
    (is_quote ? next_quote : next_break) = text.find(text[at], at + 1);
    if (!is_quote && !is_escaped(text, at)) continue;
    out.append(text.substr(done, at - 1 - done));
    done = is_quote ? at : at + 1;
  }
  out.append(text.substr(done));
}

}  // namespace

bool Id::is(std::string_view keyword) const {
  return form == bare && text.size() == keyword.size() && lower(text) == keyword;
}

bool Id::is_keyword() const {
  constexpr std::array<std::string_view, 6> keywords{"node",    "edge",     "graph",
                                                     "digraph", "subgraph", "strict"};
  return form == bare && is_letter(text.front()) &&
         std::ranges::any_of(keywords, [&](std::string_view keyword) {
           return (text.front() | ' ') == keyword.front() && is(keyword);
         });
}

Lexer::Lexer(Input& input) : input_(input) { pass(0); }

char Lexer::read_to(std::size_t place) {
  while (place >= input_.rest().size())
    if (!input_.read_more()) return '\0';
  return input_.rest()[place];
}

std::size_t Lexer::find(char mark, std::size_t from) {
  for (;;) {
    if (const std::size_t found = input_.rest().find(mark, from); found != none) return found;
    from = std::max(from, input_.rest().size());
    if (!input_.read_more()) return none;
  }
}

template <bool (*holds)(char)>
std::size_t Lexer::past_all(std::size_t place) {
  do {
    const std::string_view text = input_.rest();
    while (place < text.size() && holds(text[place])) ++place;
  } while (place == input_.rest().size() && input_.read_more());
  return place;
}

std::size_t Lexer::past_space(std::size_t place) {
  for (;;) {
    const char c = at(place);
    if (is_space(c)) {
      ++place;
    } else if (c == '#' || (c == '/' && (at(place + 1) == '/' || at(place + 1) == '*'))) {
      place = past_comment(place);
    } else {
      return place;
    }
  }
}

std::size_t Lexer::past_comment(std::size_t place) {
  if (at(place) == '#' || at(place + 1) == '/') {
    const std::size_t end = find('\n', place);
    return end == none ? input_.rest().size() : end;
  }
  for (std::size_t star = find('*', place + 2); star != none; star = find('*', star + 1))
    if (at(star + 1) == '/') return star + 2;
  refuse_unclosed(place, "comment");
}

std::size_t Lexer::past_string(std::size_t place) {
  if (at(place) == '"') {
    for (std::size_t end = find('"', place + 1); end != none; end = find('"', end + 1))
      if (!is_escaped(input_.rest(), end)) return end + 1;
    refuse_unclosed(place, "quote");
  }
  std::size_t depth = 0;
  for (std::size_t end = place; at(end) != '\0'; ++end) {
    if (at(end) == '<') ++depth;
    if (at(end) == '>' && --depth == 0) return end + 1;
  }
  refuse_unclosed(place, "HTML label");
}

std::size_t Lexer::past_bare(std::string_view wanted) {
  if (is_letter(peek()) || peek() == '_') return past_all<is_word>(0);
  std::size_t end = peek() == '-' ? 1 : 0;
  if (!is_digit(at(at(end) == '.' ? end + 1 : end))) refuse(wanted);
  end = past_all<is_digit>(end);
  if (at(end) == '.') end = past_all<is_digit>(end + 1);
  if (!is_word(at(end)) && at(end) != '.') return end;
  // Graphviz would warn, and read two ids.
  while (is_word(at(end)) || at(end) == '.') ++end;
  fail(Error::bad_input, "{} is a badly delimited number; put it in quotes",
       quote(input_.rest().substr(0, end)));
}

Id Lexer::take_id(std::string_view wanted) {
  const bool is_string = peek() == '"' || peek() == '<';
  const Id::Form form = !is_string ? Id::bare : peek() == '<' ? Id::html : Id::quoted;
  const std::size_t end = is_string ? past_string(0) : past_bare(wanted);
  const std::size_t next = past_space(end);
  if (is_string && at(next) == '+') return take_joined();
  std::string_view text = is_string ? input_.rest().substr(1, end - 2) : input_.rest().substr(0, end);
  if (form == Id::quoted && text.find('\\') != none) {
    joined_.clear();
    append_unquoted(text, joined_);
    text = joined_;
  }
  input_.skip(next);
  return {text, form};
}

Id Lexer::take_joined() {
  joined_.clear();
  do {
    if (peek() != '"' && peek() != '<') refuse("a quoted string after +");
    const std::size_t end = past_string(0);
    const std::string_view text = input_.rest().substr(1, end - 2);
    peek() == '"' ? append_unquoted(text, joined_) : static_cast<void>(joined_.append(text));
    pass(end);
  } while (take('+'));
  return {joined_, Id::quoted};
}

void Lexer::skip_id(std::string_view wanted) {
  if (peek() != '"' && peek() != '<') return pass(past_bare(wanted));
  pass(past_string(0));
  if (take('+')) take_joined();
}

void Lexer::expect(char mark) {
  if (!take(mark)) refuse({&mark, 1});
}

bool Lexer::take_edge_operator(bool directed) {
  if (peek() != '-' || (at(1) != '>' && at(1) != '-')) return false;
  if ((at(1) == '>') != directed)
    fail(Error::bad_input, "syntax error: the edges of a {} are written {}", directed ? "digraph" : "graph",
         directed ? "->" : "--");
  pass(2);
  return true;
}

void Lexer::refuse(std::string_view wanted) {
  constexpr std::size_t most_shown = 24;
  if (peek() == '\0') {
    // The fault is on the last line, and not after its end.
    const std::size_t last_line = line() - (input_.ends_a_line() ? 1 : 0);
    throw Error(Error::bad_input, "the file is cut off: the graph's closing } is missing", {"", last_line});
  }
  at(most_shown);
  const std::string_view ahead = input_.rest().substr(0, most_shown);
  fail(Error::bad_input, "syntax error: expected {}, but found {}", wanted,
       quote(trim(ahead.substr(0, ahead.find('\n')))));
}

void Lexer::refuse_unclosed(std::size_t place, std::string_view what) {
  input_.skip(place);
  fail(Error::bad_input, "the {} that opens here is never closed", what);
}

}  // namespace decant::dot
