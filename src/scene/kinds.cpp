#include "scene/kinds.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scene/font.hpp"

namespace decant {
namespace {

using KindOf = std::string_view (*)(std::string_view name);

std::string_view first_word(std::string_view name) {
  const auto* end = std::ranges::find_if(
      name, [](char c) { return is_space(c) || c == '(' || c == ':' || c == '/' || c == ','; });
  return end == name.begin() ? name : std::string_view(name.begin(), end);
}

std::string_view whole(std::string_view name) { return name; }

/// The moves of one kind, as they are met.
struct Members {
  std::string_view key;
  std::string_view first;
  bool is_mixed = false;  // not all have the same key
  bool differ = false;    // not all have the same name
  bool is_verb = true;    // the key is a word in its own right, which every name goes on from
  bool have_brackets = true;

  void add(std::string_view own_key, std::string_view name) {
    const std::string_view rest = name.substr(own_key.size());
    is_mixed |= own_key != key;
    differ |= name != first;
    is_verb &= rest.starts_with(' ') && std::ranges::all_of(own_key, is_word);
    have_brackets &= rest.starts_with('(') && rest.ends_with(')');
  }

  std::string name() const {
    if (is_mixed) return {};
    if (!differ) return one_line(std::string(first));
    return std::string(key) + (have_brackets ? fmt::format("({})", ellipsis)
                               : is_verb     ? ""
                                             : std::string(ellipsis));
  }
};

struct Grouping {
  std::vector<std::uint8_t> of_move;
  std::vector<Members> told;
  std::optional<Members> plain;
};

Grouping group(const MoveTable& moves, KindOf key_of) {
  Grouping groups{std::vector<std::uint8_t>(moves.size(), plain_kind), {}, {}};
  for (MoveId move = 0; move < moves.size(); ++move) {
    const std::string_view name = trim(moves[move].name);
    const std::string_view key = key_of(name);
    auto kind = std::ranges::find(groups.told, key, &Members::key);
    if (kind == groups.told.end() && groups.told.size() < plain_kind && !key.empty())
      kind = groups.told.insert(kind, {key, name});
    if (kind == groups.told.end()) {
      (groups.plain ? *groups.plain : groups.plain.emplace(Members{key, name})).add(key, name);
      continue;
    }
    kind->add(key, name);
    groups.of_move[move] = static_cast<std::uint8_t>(kind - groups.told.begin());
  }
  return groups;
}

}  // namespace

Kinds::Kinds(const MoveTable& moves) {
  constexpr std::size_t most_told_by_whole_names = 3;
  Grouping groups = group(moves, first_word);
  if (groups.told.size() == 1)
    if (Grouping finer = group(moves, whole); finer.told.size() <= most_told_by_whole_names)
      groups = std::move(finer);
  of_move = std::move(groups.of_move);
  are_all_told =
      groups.told.size() > 1 && (!groups.plain || (groups.plain->key.empty() && !groups.plain->is_mixed));
  has_one_name = groups.told.size() == 1 && !groups.plain && !groups.told.front().differ;
  has_plain = groups.told.size() < 2 || groups.plain;
  if (groups.told.size() > 1) {
    std::ranges::transform(groups.told, names.begin(), &Members::name);
    if (groups.plain) names[plain_kind] = groups.plain->name();
    return;
  }
  // One kind needs no telling from others.
  std::ranges::fill(of_move, plain_kind);
  if (!groups.told.empty() && !groups.plain) names[plain_kind] = groups.told.front().name();
}

}  // namespace decant
