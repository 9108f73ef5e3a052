#pragma once

#include <cstring>
#include <string_view>

namespace decant {

/// A plain value as a `State`, and back.
template <class T>
std::string_view bytes_of(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};  // NOLINT(bugprone-sizeof-expression)
}

template <class T>
T from_bytes(std::string_view bytes) {
  T value;
  std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);  // NOLINT(bugprone-sizeof-expression)
  return value;
}

}  // namespace decant
