#include "base/writer.hpp"

#include <fmt/compile.h>

#include <cmath>

namespace decant {

Writer& Writer::operator<<(Tenths number) {
  const auto tenths =
      static_cast<unsigned long long>(std::abs(number.value) * 10 + 0.5);  // NOLINT(*-roundings)
  if (number.value < 0 && tenths != 0) *this << '-';
  *this << tenths / 10;
  if (tenths % 10 != 0) *this << '.' << static_cast<char>('0' + tenths % 10);
  return *this;
}

void Writer::flush() {
  const std::string_view pending(buffer_.get(), capacity - room());
  next_ = buffer_.get();
  if (!pending.empty()) drain_(pending);
}

Writer& Writer::digits(std::uint64_t number) {
  constexpr std::size_t most_digits = 20;
  put_at_most(most_digits, [&](char* place) { return fmt::format_to(place, FMT_COMPILE("{}"), number); });
  return *this;
}

Writer& Writer::spill(std::string_view text) {
  flush();
  drain_(text);
  return *this;
}

std::string written(const std::function<void(Writer&)>& write) {
  std::string text;
  Writer out([&](std::string_view piece) { text += piece; });
  write(out);
  out.flush();
  return text;
}

}  // namespace decant
