#include "core/move_names.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "core/patterns/words.hpp"
#include "core/values/notation.hpp"

namespace decant {
namespace {

std::vector<std::string> between_stars(std::string_view text) {
  std::vector<std::string> pieces(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '*') {
      pieces.emplace_back();
    } else {
      pieces.back() += text[text.substr(at).starts_with("\\*") ? ++at : at];
    }
  }
  return pieces;
}

std::string hint_for(const std::string& typed, const MoveTable& moves) {
  const std::vector<std::string> names = move_names(moves);
  if (names.empty()) return ", as none has a name";
  std::string core = typed;
  std::erase(core, '*');
  // Without a near name, a near word of one will do: its name is then to be matched with *.
  std::vector<std::string> candidates = names;
  if (did_you_mean(core, names).empty())
    for (std::string_view rest : names)
      for (auto word = take_token(rest); !word.empty(); word = take_token(rest))
        candidates.emplace_back(word);
  std::erase(candidates, typed);
  return hint_among(core, candidates, names);
}

}  // namespace

std::vector<std::string> move_names(const MoveTable& moves) {
  constexpr std::size_t most_tried = 10'000;
  std::vector<std::string> names;
  std::set<std::string_view> seen{""};
  for (MoveId move = 0; move < std::min(moves.size(), most_tried); ++move)
    if (seen.insert(moves[move].name).second) names.push_back(moves[move].name);
  return names;
}

std::string typed_form(std::string_view name) {
  constexpr std::string_view arrow = "\u2192";
  std::string text;
  for (name = trim(name); !name.empty();) {
    const std::size_t arrow_size = name.starts_with(arrow) ? arrow.size() : name.starts_with("->") ? 2 : 0;
    if (arrow_size != 0) {
      if (text.ends_with(' ')) text.pop_back();
      text += "->";
      name = trim(name.substr(arrow_size));
      continue;
    }
    if (!is_space(name.front()) || !text.ends_with(' ')) text += is_space(name.front()) ? ' ' : name.front();
    name.remove_prefix(1);
  }
  return text;
}

MoveNames::MoveNames(std::string_view option, const std::vector<std::string>& typed) : option_(option) {
  for (const std::string& text : typed) {
    const auto inner = unquoted(trim(text));
    names_.push_back({inner.value_or(text), typed_form(text), between_stars(typed_form(inner.value_or(text))),
                      inner.has_value()});
  }
}

bool MoveNames::Name::matches(std::string_view name) const {
  if (name == whole) return true;
  if (pieces.size() == 1) return name == pieces.front();
  if (!name.starts_with(pieces.front())) return false;
  name.remove_prefix(pieces.front().size());
  for (std::size_t i = 1; i + 1 < pieces.size(); ++i) {
    const std::size_t at = name.find(pieces[i]);
    if (at == std::string_view::npos) return false;
    name.remove_prefix(at + pieces[i].size());
  }
  return name.ends_with(pieces.back());
}

bool MoveNames::matches(std::string_view name) const {
  const std::string text = typed_form(name);
  return std::ranges::any_of(names_, [&](const Name& each) { return each.matches(text); });
}

void MoveNames::check(const MoveTable& moves) const {
  for (const Name& name : names_) {
    bool is_known = name.is_quoted;
    for (MoveId move = 0; move < moves.size() && !is_known; ++move)
      is_known = name.matches(typed_form(moves[move].name));
    if (!is_known)
      fail(Error::bad_input,
           "{} {} names no move{}. A name is matched whole, with * for any text; put it in quotes to ask all "
           "the same",
           option_, quote(name.typed), one_line(valid_utf8(hint_for(name.whole, moves))));
  }
}

std::string MoveNames::describe() const {
  std::vector<std::string> names;
  names.reserve(names_.size());
  for (const Name& name : names_) names.push_back(one_line(valid_utf8(trim(name.typed))));
  return join(names, " or ");
}

}  // namespace decant
