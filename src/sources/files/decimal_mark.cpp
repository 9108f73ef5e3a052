#include "sources/files/decimal_mark.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"

namespace decant {
namespace {

/// The whole part without its grouping, if that comes every three digits.
std::optional<std::string> ungrouped(std::string_view whole, char decimal_mark) {
  for (const std::string_view between :
       {decimal_mark == '.' ? "," : ".", " ", "\u00a0", "\u202f", "'", "\u2019"}) {
    const std::vector<std::string_view> groups = split(whole, between);
    if (groups.size() == 1) continue;
    if (groups[0].empty() || groups[0].size() > 3 || groups[0][0] == '0') return {};
    std::string digits;
    for (const std::string_view group : groups) {
      if ((!digits.empty() && group.size() != 3) || !std::ranges::all_of(group, is_digit)) return {};
      digits += group;
    }
    return digits;
  }
  return std::string(whole);
}

std::optional<std::string> read_with(char decimal_mark, std::string_view number) {
  const std::size_t at = number.find(decimal_mark);
  auto plain = ungrouped(number.substr(0, at), decimal_mark);
  if (!plain || at == std::string_view::npos) return plain;
  const std::string_view fraction = number.substr(at + 1);
  if (fraction.find_first_of(".,") != std::string_view::npos) return {};
  return plain->append(".").append(fraction);
}

}  // namespace

void DecimalMark::learn(std::string_view number) {
  const bool suits_point = read_with('.', number).has_value();
  const bool suits_comma = read_with(',', number).has_value();
  has_point_ |= suits_point && !suits_comma;
  has_comma_ |= suits_comma && !suits_point;
}

std::string DecimalMark::plain(std::string_view number) const {
  const auto with_point = read_with('.', number);
  const auto with_comma = read_with(',', number);
  if (!with_point || !with_comma || with_point == with_comma)
    return with_point.value_or(with_comma.value_or(std::string(number)));
  if (has_point_ != has_comma_) return has_point_ ? *with_point : *with_comma;
  if (!has_comma_ && !doubts_points_ && number.find(',') == std::string_view::npos) return *with_point;
  const auto [fraction, whole] =
      std::minmax(*with_point, *with_comma, [](const auto& a, const auto& b) { return a.size() > b.size(); });
  fail(Error::bad_input, "the cost {} may be {} or a fraction; write {} or {}0", quote(number), whole, whole,
       fraction);
}

}  // namespace decant
