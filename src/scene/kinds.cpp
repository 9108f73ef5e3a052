#include "scene/kinds.hpp"

#include <tsl/robin_map.h>

#include <algorithm>

#include "base/text.hpp"
#include "draw/look.hpp"

namespace decant {
namespace {

std::string_view first_word(std::string_view name) {
  name = trim(name);
  const auto* end =
      std::ranges::find_if(name, [](char c) { return is_space(c) || c == '(' || c == ':' || c == ','; });
  return end == name.begin() ? name : std::string_view(name.begin(), end);
}

}  // namespace

Kinds::Kinds(const MoveTable& moves) : of_move(moves.size()) {
  tsl::robin_map<std::string_view, std::uint32_t> numbers;
  for (MoveId move = 0; move < moves.size(); ++move) {
    const auto [known, is_new] = numbers.try_emplace(first_word(moves[move].name), names.size());
    if (is_new) names.push_back(known->first);
    of_move[move] = known->second;
  }
  styles.assign(names.size(), plain_kind);
  if (names.size() - numbers.count("") < 2) return;
  std::uint8_t next = 0;
  for (std::size_t kind = 0; kind < names.size() && next < plain_kind; ++kind)
    if (!names[kind].empty()) styles[kind] = next++;
}

}  // namespace decant
