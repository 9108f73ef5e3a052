#pragma once

#include <string_view>
#include <utility>

#include "base/escape.hpp"
#include "base/writer.hpp"

namespace decant {

/// Where a number names a state, an arc or a record, this names none.
inline constexpr long long nowhere = -1;

/// Writes `[a,b,c]`, calling `write` for each item.
template <class Range, class Write>
void write_array(Writer& out, const Range& items, Write write) {
  char separator = '[';
  for (const auto& item : items) {
    out << std::exchange(separator, ',');
    write(item);
  }
  out << (separator == '[' ? "[]" : "]");
}

/// Writes the fields of one object, of which there must be at least one.
class Fields {
 public:
  explicit Fields(Writer& out) : out_(out) {}

  /// The caller writes the value.
  Writer& open(std::string_view name) {
    return out_ << std::exchange(separator_, ',') << '"' << name << "\":";
  }
  void text(std::string_view name, std::string_view value) { open(name) << escape::json(value); }
  void flag(std::string_view name, bool value) { open(name) << (value ? "true" : "false"); }
  /// An array of what `value` gives for each item, as it is.
  template <class Range, class Value = std::identity>
  void column(std::string_view name, const Range& items, Value value = {}) {
    write_array(open(name), items, [&](const auto& item) { out_ << std::invoke(value, item); });
  }
  /// An array of objects, whose fields `write` adds.
  template <class Range, class Write>
  void objects(std::string_view name, const Range& items, Write write) {
    write_array(open(name), items, [&](const auto& item) {
      Fields inner(out_);
      write(inner, item);
      inner.close();
    });
  }
  template <class Write>
  void object(std::string_view name, Write write) {
    Fields inner(open(name));
    write(inner);
    inner.close();
  }
  void close() { out_ << '}'; }

 private:
  Writer& out_;
  char separator_ = '{';
};

}  // namespace decant
