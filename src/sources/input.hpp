#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"
#include "decant/sources.hpp"

namespace decant {

/// A text, read a piece at a time, with no byte-order mark and with "\n" for every line end.
class Input {
 public:
  /// A file, or standard input for `-`.
  explicit Input(const std::string& path);
  explicit Input(Source source);

  const std::string& name() const { return name_; }
  /// What is read and not yet skipped.
  std::string_view rest() const { return {next_, end_}; }
  void skip(std::size_t bytes) { next_ += bytes; }
  /// How many bytes have been skipped.
  std::size_t position() const { return dropped_ + static_cast<std::size_t>(next_ - buffer_.get()); }
  /// Lengthens `rest`, which may move. False at the end of the text.
  bool read_more();

  /// Without its line end. It stays in `rest` until the next call, so `line` gives its number.
  std::optional<std::string_view> next_line();
  /// All that is left, which must be at most this many bytes.
  std::string whole(std::size_t limit);

  /// The number, from 1, of the line on which `rest` begins.
  std::size_t line();
  /// Whether all that is read ends in a line end.
  bool ends_a_line() const { return ends_a_line_; }

  /// What is not UTF-8 is refused as it is met, unless this is called first. `require_utf8` then refuses it.
  void defer_utf8() { defers_utf8_ = true; }
  void require_utf8() const;

 private:
  void make_room();
  std::size_t fetch(char* into, std::size_t room);
  void admit(char* stop);
  std::size_t line_of(const char* place);

  std::string name_;
  Descriptor file_;
  std::string text_;  // in place of a file
  std::size_t fetched_ = 0;

  std::unique_ptr<char[]> buffer_;
  std::size_t capacity_ = 0;
  std::size_t dropped_ = 0;  // from the front of the buffer
  char* next_ = nullptr;
  char* end_ = nullptr;
  char* filled_ = nullptr;  // past `end_` lies a character or line end that may not be whole yet
  const char* counted_ = nullptr;
  std::size_t line_ = 1;  // at `counted_`
  std::size_t open_line_ = 0;
  std::size_t not_utf8_ = 0;  // the first such line
  bool defers_utf8_ = false;
  bool has_begun_ = false;
  bool has_ended_ = false;
  bool ends_a_line_ = false;
};

bool is_ascii(std::string_view text);

/// A title for a file that gives none.
std::string default_title(const std::string& file_name);

}  // namespace decant
