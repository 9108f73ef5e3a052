#pragma once

#include <string>
#include <string_view>

#include "sources/input.hpp"

namespace decant::dot {

/// A name, number, quoted string or HTML string. Its text lasts until the lexer next takes anything.
struct Id {
  enum Form { bare, quoted, html };

  std::string_view text;
  Form form;

  bool is(std::string_view keyword) const;
  bool is_keyword() const;
};

/// DOT's tokens. Between calls it stands at the start of one, past any space and comments.
class Lexer {
 public:
  explicit Lexer(Input& input);

  /// The next token's first character, or 0 at the end.
  char peek() const { return input_.rest().empty() ? '\0' : input_.rest().front(); }
  bool take(char mark) {
    if (peek() != mark) return false;
    pass(1);
    return true;
  }
  void expect(char mark);
  bool take_edge_operator(bool directed);
  /// `wanted` says in an error what should have stood there.
  Id take_id(std::string_view wanted);
  /// As `take_id`, for a value that nobody reads.
  void skip_id(std::string_view wanted);

  /// The text ahead up to and with `mark`, or nothing if that is not near.
  std::string_view ahead_to(char mark) const {
    constexpr std::size_t near = 200;
    return input_.rest().substr(0, input_.rest().substr(0, near).find(mark) + 1);
  }
  /// Goes past whole tokens that are known to stand ahead.
  void pass(std::size_t size) { input_.skip(past_space(size)); }

  std::size_t position() const { return input_.position(); }
  std::size_t line() { return input_.line(); }
  [[noreturn]] void refuse(std::string_view wanted);

 private:
  // Places are offsets into the input's `rest`, which survive its moving.
  char at(std::size_t place) { return place < input_.rest().size() ? input_.rest()[place] : read_to(place); }
  char read_to(std::size_t place);
  std::size_t find(char mark, std::size_t from);

  // Each of these gives the place just past what begins at `place`.
  template <bool (*holds)(char)>
  std::size_t past_all(std::size_t place);
  std::size_t past_space(std::size_t place);
  std::size_t past_comment(std::size_t place);
  std::size_t past_string(std::size_t place);
  std::size_t past_bare(std::string_view wanted);

  Id take_joined();
  [[noreturn]] void refuse_unclosed(std::size_t place, std::string_view what);

  Input& input_;
  std::string joined_;
};

}  // namespace decant::dot
