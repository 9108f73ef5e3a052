#pragma once

#include <string_view>

#include "base/writer.hpp"
#include "decant/bytes.hpp"

namespace decant {

/// Plain values and texts, as a child process passes them to its parent.
template <class T>
void put(Writer& out, const T& value) {
  out << bytes_of(value);
}

inline void put_text(Writer& out, std::string_view text) {
  put(out, static_cast<std::uint32_t>(text.size()));
  out << text;
}

class RecordReader {
 public:
  explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  T get() {
    return from_bytes<T>(take(sizeof(T)));
  }
  std::string_view get_text() { return take(get<std::uint32_t>()); }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  std::string_view rest_;
};

}  // namespace decant
