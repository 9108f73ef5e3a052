#include "core/exclusions.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace decant {
namespace {

constexpr std::string_view hidden_name = "tau";

Scope scope_of(const Model& model, Universe universe) {
  return {.model = model, .option = "--avoid", .universe = std::move(universe), .needs_matches = true};
}

}  // namespace

Exclusions::Exclusions(Model& model, const ExploreOptions& options)
    : model_(model),
      texts_(options.avoid),
      matched_(texts_.size()),
      avoided_moves_("--avoid-move", options.avoid_moves),
      hidden_moves_("--hide-move", options.hide_moves) {
  for (const std::string& text : texts_)
    patterns_.push_back(read_pattern(scope_of(model, listed_states(model)), text));
}

bool Exclusions::avoids(State state) {
  bool any = false;
  for (std::size_t i = 0; i < patterns_.size(); ++i)
    if (patterns_[i].holds({state})) matched_[i] = any = true;
  return any;
}

std::optional<MoveId> Exclusions::admitted(MoveId move) {
  while (admitted_.size() <= move) {
    const auto next = static_cast<MoveId>(admitted_.size());
    const Move known = model_.moves[next];
    admitted_.push_back(avoided_moves_.matches(known.name) ? std::nullopt
                        : hidden_moves_.matches(known.name)
                            ? std::optional(model_.moves.intern(hidden_name, known.cost))
                            : next);
  }
  return admitted_[move];
}

std::vector<bool> Exclusions::hidden_moves() const {
  std::vector<bool> hidden(hidden_moves_.empty() ? 0 : model_.moves.size());
  for (MoveId move = 0; move < hidden.size(); ++move)
    hidden[move] = model_.moves[move].name != hidden_name && hidden_moves_.matches(model_.moves[move].name);
  return hidden;
}

// A puzzle's states are known only now, so only now can its patterns be read for certain.
std::vector<std::string> Exclusions::review(const Universe& kept, const Universe& avoided) const {
  const Universe met{kept.size + avoided.size,
                     [&](std::size_t i) { return i < kept.size ? kept.at(i) : avoided.at(i - kept.size); }};
  if (model_.about.listed_states == 0 && !texts_.empty() && met.size != 0) {
    const Pattern settled = read_patterns(scope_of(model_, met), texts_);
    const auto holds = [&](State state) { return settled.holds({state}); };
    if (std::ranges::any_of(patterns_, &Pattern::is_tentative) &&
        (kept.has(holds) || avoided.has(std::not_fn(holds))))
      fail(Error::bad_input,
           "--avoid {} has two readings, as a name in it is a variable of only some states, or its brackets "
           "are also text; join comparisons with &&, and put words and values in quotes",
           quote(join(texts_, " || ")));
  }
  if (kept.size == 0) return {};
  avoided_moves_.check(model_.moves);
  hidden_moves_.check(model_.moves);
  std::vector<std::string> notes;
  for (std::size_t i = 0; i < texts_.size(); ++i)
    if (!matched_[i])
      notes.push_back(fmt::format("--avoid {} matches no state that a move leads to.", quote(texts_[i])));
  if (avoided.size != 0)
    notes.push_back(
        fmt::format("{} {} avoided.", counted(avoided.size, "state"), avoided.size == 1 ? "is" : "are"));
  return notes;
}

const std::string* Exclusions::first_matched() const {
  const auto first = std::ranges::find(matched_, true);
  return first == matched_.end() ? nullptr : &texts_[static_cast<std::size_t>(first - matched_.begin())];
}

std::string Exclusions::describe() const {
  std::string words = any_of(patterns_).description;
  if (!avoided_moves_.empty())
    words += (words.empty() ? "the move " : ", and the move ") + avoided_moves_.describe();
  return words;
}

}  // namespace decant
