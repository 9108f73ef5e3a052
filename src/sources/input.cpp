#include "sources/input.hpp"

#include <fcntl.h>
#include <utf8.h>

#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"

namespace decant {
namespace {

constexpr std::size_t piece_bytes = 1 << 17;  // stays in the cache between reading and parsing
constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

// Counting in a byte lets the compiler compare a whole vector at once.
std::size_t count_lines(const char* first, const char* last) {
  constexpr std::ptrdiff_t block = 128;
  std::size_t lines = 0;
  for (; last - first >= block; first += block) {
    std::uint8_t in_block = 0;
    for (std::ptrdiff_t i = 0; i < block; ++i) in_block += first[i] == '\n' ? 1 : 0;
    lines += in_block;
  }
  return lines + static_cast<std::size_t>(std::count(first, last, '\n'));
}

/// Where a last character or line end begins that the next piece may continue.
char* before_unfinished(const char* first, char* last) {
  if (last != first && last[-1] == '\r') return last - 1;
  for (char* at = last; at != first && last - at < 3;) {
    const auto byte = static_cast<unsigned char>(*--at);
    if (byte >= 0xC0) return at;
    if (byte < 0x80) break;
  }
  return last;
}

char* unify_line_ends(char* first, char* last) {
  char* kept = static_cast<char*>(std::memchr(first, '\r', static_cast<std::size_t>(last - first)));
  if (kept == nullptr) return last;
  for (const char* at = kept; at != last; ++at)
    if (*at != '\r' || at + 1 == last || at[1] != '\n') *kept++ = *at == '\r' ? '\n' : *at;
  return kept;
}

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (file_.get() < 0) fail_to("read", name_);
}

Input::Input(Source source) : name_(std::move(source.name)), text_(std::move(source.text)) {}

bool Input::read_more() {
  const std::size_t before = rest().size();
  if (before > limits::token_bytes)
    throw Error(Error::limit,
                fmt::format("a line, quote or comment is longer than {} MiB; is it never closed?",
                            limits::token_bytes / limits::mebibyte),
                {name_, line()});
  while (!has_ended_ && rest().size() == before) {
    make_room();
    const std::size_t size = fetch(filled_, piece_bytes);
    filled_ += size;
    has_ended_ = size == 0;
    admit(has_ended_ ? filled_ : before_unfinished(end_, filled_));
  }
  return rest().size() != before;
}

void Input::make_room() {
  line();
  dropped_ = position();
  const auto ready = static_cast<std::size_t>(end_ - next_);
  const auto held = static_cast<std::size_t>(filled_ - next_);
  std::unique_ptr<char[]> old;
  if (held + piece_bytes > capacity_) {
    capacity_ = 2 * (held + piece_bytes);
    old = std::exchange(buffer_, std::make_unique_for_overwrite<char[]>(capacity_));
  }
  if (held != 0 && next_ != buffer_.get()) std::memmove(buffer_.get(), next_, held);
  counted_ = next_ = buffer_.get();
  end_ = next_ + ready;
  filled_ = next_ + held;
}

std::size_t Input::fetch(char* into, std::size_t room) {
  if (file_.get() < 0) {
    const std::size_t size = text_.copy(into, room, fetched_);
    fetched_ += size;
    return size;
  }
  for (;;) {
    if (const ssize_t size = ::read(file_.get(), into, room); size >= 0)
      return static_cast<std::size_t>(size);
    if (errno != EINTR) fail_to("read", name_);
  }
}

// Moves `end_` up to `stop`, less what the line ends shrink.
void Input::admit(char* stop) {
  if (stop == end_) return;
  if (!std::exchange(has_begun_, true) && utf8::starts_with_bom(end_, stop)) counted_ = next_ = end_ += 3;
  char* const first = end_;
  end_ = unify_line_ends(first, stop);
  const auto unfinished = static_cast<std::size_t>(filled_ - stop);
  filled_ = static_cast<char*>(std::memmove(end_, stop, unfinished)) + unfinished;

  const std::string_view piece(first, end_);
  ends_a_line_ = piece.ends_with('\n');
  if (const std::size_t null = piece.find('\0'); null != std::string_view::npos)
    throw Error(Error::bad_input, not_utf8, {name_, line_of(first + null)});
  if (not_utf8_ != 0 || is_ascii(piece)) return;
  if (const char* fault = utf8::find_invalid(first, end_); fault != end_) not_utf8_ = line_of(fault);
  if (!defers_utf8_) require_utf8();
}

void Input::require_utf8() const {
  if (not_utf8_ != 0) throw Error(Error::bad_input, not_utf8, {name_, not_utf8_});
}

std::size_t Input::line() {
  line_ = line_of(next_);
  counted_ = next_;
  return line_;
}

std::size_t Input::line_of(const char* place) { return line_ + count_lines(counted_, place); }

std::optional<std::string_view> Input::next_line() {
  const std::size_t last_line = std::exchange(open_line_, 0);
  if (last_line >= rest().size() && !read_more()) return {};
  skip(last_line);
  std::size_t size = rest().find('\n');
  while (size == std::string_view::npos) {
    const std::size_t searched = rest().size();
    size = read_more() ? rest().find('\n', searched) : searched;
  }
  open_line_ = std::min(size + 1, rest().size());
  return rest().substr(0, size);
}

std::string Input::whole(std::size_t limit) {
  std::string text;
  for (; read_more(); skip(rest().size())) {
    if (text.size() + rest().size() > limit)
      fail(Error::limit, "{} is larger than {} MiB", name_, grouped(limit / limits::mebibyte));
    text += rest();
  }
  return text;
}

bool is_ascii(std::string_view text) {
  std::uint8_t bits = 0;
  for (const char c : text) bits |= static_cast<std::uint8_t>(c);
  return bits < 0x80;
}

Source read_source(const std::string& path) {
  Input input(path);
  input.defer_utf8();
  return {input.name(), input.whole(SIZE_MAX)};
}

std::string default_title(const std::string& file_name) {
  return valid_utf8(std::filesystem::path(file_name).stem().string());
}

}  // namespace decant
