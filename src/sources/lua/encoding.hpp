#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "decant/bytes.hpp"

/// A Lua value as canonical bytes: a tag, then what the tag announces.
namespace decant::encoding {

enum Tag : std::uint8_t {
  // A tag below `integer` is itself a small whole number.
  integer = 0xF0,  // eight bytes
  real,            // eight bytes; never a whole number, but for -0.0 in an exact form
  no,
  yes,
  text,   // a size, then the bytes
  name,   // the number of a string that has been a table's key
  list,   // a size, then the values at 1, 2, 3 and on
  table,  // two sizes, those values, then the other keys and values in the order of their bytes

  // These two are only in a state's exact form, which keeps what makes no difference to equality.
  whole_float,  // then the integer that it equals
  gapped,       // as `table`, after the size of the array part with which `#` gives what it gave
};

inline void put_size(std::string& out, std::size_t size) {
  for (; size >= 0x80; size >>= 7U) out += static_cast<char>(size | 0x80U);
  out += static_cast<char>(size);
}

struct Cursor {
  const char* at;

  std::uint8_t byte() { return static_cast<std::uint8_t>(*at++); }
  std::size_t size() {
    std::size_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::size_t part = byte();
      value |= (part & 0x7FU) << shift;
      if (part < 0x80) return value;
    }
  }
  std::string_view bytes(std::size_t count) {
    at += count;
    return {at - count, count};
  }
  template <class T>
  T fixed() {
    return from_bytes<T>(bytes(sizeof(T)));
  }
};

}  // namespace decant::encoding
