#pragma once

#include <concepts>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace decant {

/// A coordinate, written to a tenth with no trailing zero.
struct Tenths {
  double value;
};

/// Gathers small pieces of text and hands them on in large ones. The owner calls `flush` at the end.
class Writer {
 public:
  using Drain = std::function<void(std::string_view)>;
  explicit Writer(Drain drain) : drain_(std::move(drain)) {}

  Writer& operator<<(std::string_view text) {
    if (text.size() > room()) return spill(text);
    if (!text.empty()) std::memcpy(next_, text.data(), text.size());
    next_ += text.size();
    return *this;
  }
  Writer& operator<<(char c) {
    if (room() == 0) flush();
    *next_++ = c;
    return *this;
  }
  template <std::integral Whole>
  Writer& operator<<(Whole number) {
    if constexpr (std::signed_integral<Whole>) {
      if (number < 0) return (*this << '-').digits(0 - static_cast<std::uint64_t>(number));
    }
    return digits(static_cast<std::uint64_t>(number));
  }
  Writer& operator<<(Tenths number);

  /// Lets `put(place)` write at most `bytes`, which must be few, and return where it ended.
  template <class Put>
  void put_at_most(std::size_t bytes, Put put) {
    if (room() < bytes) flush();
    next_ = put(next_);
  }

  void flush();

 private:
  static constexpr std::size_t capacity = 1 << 16;
  std::size_t room() const { return static_cast<std::size_t>(buffer_.get() + capacity - next_); }
  Writer& digits(std::uint64_t number);
  Writer& spill(std::string_view text);

  Drain drain_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(capacity);
  char* next_ = buffer_.get();
};

/// All that `write` writes, as a string.
std::string written(const std::function<void(Writer&)>& write);

}  // namespace decant
