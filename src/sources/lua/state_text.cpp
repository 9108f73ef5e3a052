#include "sources/lua/state_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/escape.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

using namespace encoding;

class Printer {
 public:
  Printer(const StateCodec& codec, State state, bool json) : codec_(codec), in_{state.data()}, json_(json) {}

  std::string value(bool outermost = false) {
    const std::uint8_t tag = in_.byte();
    if (tag == list || tag == table) return table_text(tag, outermost);
    const Scalar scalar = read_scalar(tag);
    const bool is_string = tag == text || tag == name;
    if (json_ && (is_string || std::isinf(scalar.number))) return escape::json(valid_utf8(scalar.text));
    return is_string && scalar.text.empty() ? "\"\"" : scalar.text;
  }

 private:
  /// Sorts as `pairs` does.
  struct Scalar {
    int rank;
    double number;
    std::string text;
    auto operator<=>(const Scalar&) const = default;
  };

  Scalar read_scalar(std::uint8_t tag) {
    const auto number = [](auto value) {
      return Scalar{0, static_cast<double>(value), fmt::to_string(value)};
    };
    switch (tag) {
      case integer: return number(in_.fixed<lua_Integer>());
      case real: return number(in_.fixed<lua_Number>());
      case no: return {2, 0, "false"};
      case yes: return {2, 0, "true"};
      case text: return {1, 0, std::string(in_.bytes(in_.size()))};
      case name: return {1, 0, std::string(codec_.name(in_.size()))};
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
    for (const auto& [key, item] : fields)
      add(json_ ? escape::json(valid_utf8(key.text)) + ": " : key.text + '=', item);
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

std::string state_json(const StateCodec& codec, State state) {
  return Printer(codec, state, true).value(true);
}

}  // namespace decant
