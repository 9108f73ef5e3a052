#include "sources/lua/state_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/escape.hpp"
#include "base/text.hpp"
#include "core/values/paths.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

using namespace encoding;

template <class Number>
bool is_printed_number(std::string_view word) {
  Number number{};
  return std::from_chars(word.begin(), word.end(), number).ptr == word.end() &&
         fmt::to_string(number) == word;
}

// A string is bare, unless another key could then read the same.
std::string key_text(const std::string& key) {
  const bool is_text = valid_utf8(key) == key;
  if (is_text && !key.starts_with('"') && key != "true" && key != "false" &&
      !is_printed_number<lua_Integer>(key) && !is_printed_number<lua_Number>(key))
    return key;
  std::string quoted = "\"";
  for (const char c : key) {
    if (c == '"' || c == '\\') quoted += '\\';
    const auto byte = static_cast<unsigned char>(c);
    quoted += is_text || byte < 0x80 ? std::string(1, c) : fmt::format("\\x{:02x}", byte);
  }
  return quoted + '"';
}

class Printer {
 public:
  Printer(const StateCodec& codec, State state, bool json) : codec_(codec), in_{state.data()}, json_(json) {}

  std::string value(bool outermost = false) {
    const std::uint8_t tag = in_.byte();
    if (tag == list || tag == table) return table_text(tag, outermost);
    const Scalar scalar = read_scalar(tag);
    const bool is_string = scalar.rank == Scalar::string;
    if (json_ && (is_string || std::isinf(scalar.number))) return escape::json(valid_utf8(scalar.text));
    return is_string && scalar.text.empty() ? "\"\"" : scalar.text;
  }

  Value tree() {
    const std::uint8_t tag = in_.byte();
    if (tag != list && tag != table) {
      Scalar scalar = read_scalar(tag);
      if (scalar.rank == Scalar::string) return scalar.text;
      return {scalar.rank == Scalar::numeral ? Value::number : Value::truth, std::move(scalar.text), {}};
    }
    std::vector<Value> items(in_.size());
    std::vector<std::pair<Scalar, Value>> fields(tag == table ? in_.size() : 0);
    for (Value& item : items) item = tree();
    if (tag == list) return Value::sequence_of(std::move(items));
    for (auto& [key, item] : fields) {
      key = read_scalar(in_.byte());
      item = tree();
    }
    std::ranges::sort(fields, {}, &std::pair<Scalar, Value>::first);
    Variables parts;
    parts.reserve(items.size() + fields.size());
    for (Value& item : items) parts.push_back({std::to_string(parts.size() + 1), std::move(item)});
    for (auto& [key, item] : fields)
      parts.push_back({key.rank == Scalar::string ? key_text(key.text) : key.text, std::move(item)});
    return parts;
  }

 private:
  /// Sorts as `pairs` does.
  struct Scalar {
    enum Rank { numeral, string, boolean } rank;
    double number;
    std::string text;
    auto operator<=>(const Scalar&) const = default;
  };

  Scalar read_scalar(std::uint8_t tag) {
    const auto number = [](auto value) {
      return Scalar{Scalar::numeral, static_cast<double>(value), fmt::to_string(value)};
    };
    switch (tag) {
      case integer: return number(in_.fixed<lua_Integer>());
      case real: return number(in_.fixed<lua_Number>());
      case no: return {Scalar::boolean, 0, "false"};
      case yes: return {Scalar::boolean, 0, "true"};
      case text: return {Scalar::string, 0, std::string(in_.bytes(in_.size()))};
      case name: return {Scalar::string, 0, std::string(codec_.name(in_.size()))};
      default: return number(int{tag});
    }
  }

  std::string table_text(std::uint8_t tag, bool outermost) {
    const std::size_t length = in_.size();
    const std::size_t field_count = tag == table ? in_.size() : 0;
    std::string body;
    const auto add = [&](const std::string& key, const std::string& item) {
      if (!body.empty()) body += ", ";
      body.append(key).append(item);
    };
    for (std::size_t place = 1; place <= length; ++place)
      add(json_ && tag == table ? fmt::format("\"{}\": ", place) : "", value());
    if (tag == list) return json_ ? '[' + body + ']' : '(' + body + ')';

    std::vector<std::pair<Scalar, std::string>> fields(field_count);
    for (auto& [key, item] : fields) {
      key = read_scalar(in_.byte());
      item = value();
    }
    std::sort(fields.begin(), fields.end());
    for (const auto& [key, item] : fields) {
      const std::string shown = key.rank == Scalar::string ? key_text(key.text) : key.text;
      add(json_ ? escape::json(shown) + ": " : shown + '=', item);
    }
    return outermost && !json_ ? body : '{' + body + '}';
  }

  const StateCodec& codec_;
  Cursor in_;
  bool json_;
};

}  // namespace

std::string default_label(const StateCodec& codec, State state) {
  return Printer(codec, state, false).value(true);
}

Variables state_variables(const StateCodec& codec, State state) {
  Value whole = Printer(codec, state, false).tree();
  if (whole.kind != Value::record) return {{"state", std::move(whole)}};
  // What has a number as its key cannot go by that name alone.
  const auto is_named = [](const Variable& part) { return !parse_number(part.name); };
  if (std::ranges::all_of(whole.parts, is_named)) return std::move(whole.parts);
  const auto rest = std::ranges::stable_partition(whole.parts, is_named);
  Variables numbered(std::make_move_iterator(rest.begin()), std::make_move_iterator(rest.end()));
  whole.parts.erase(rest.begin(), rest.end());
  whole.parts.push_back({find(whole.parts, "state") ? "state_items" : "state", std::move(numbered)});
  return std::move(whole.parts);
}

std::string state_json(const StateCodec& codec, State state) {
  return Printer(codec, state, true).value(true);
}

}  // namespace decant
