#include "transform/group_model.hpp"

#include <tsl/robin_map.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "core/search.hpp"
#include "core/values/value.hpp"
#include "transform/bisimulation.hpp"

namespace decant {
namespace {

constexpr std::size_t longest_unnamed = 40;  // values, past which each has a line and its name

void add_group(Successors& out, MoveId move, std::uint32_t group) {
  out.add(move, group, [&] { return State(reinterpret_cast<const char*>(&group), sizeof group); });
}

}  // namespace

GroupModel::GroupModel(const StateSpace& whole, StateText text, bool shares_values)
    : whole_(whole), text_(std::move(text)) {
  const About& own = whole.model().about;
  about.title = own.title;
  about.minimises_cost = whole.weighted();
  about.has_variables = shares_values;
  about.has_ids = !shares_values;
  if (!shares_values) about.reading = "A group has the label of its state nearest the start. " + own.reading;
  if (const auto names = text_.shown_names(); shares_values && names.size() > 1)
    about.reading = fmt::format("A group reads \u201c{}\u201d.", join(names, ", "));
}

const std::vector<MoveId>& GroupModel::adopt_moves(bool joins_hidden) {
  const MoveTable& own = whole_.model().moves;
  bool has_tau = false;
  for (MoveId move = 0; move < own.size(); ++move) has_tau |= own[move].name == "tau";
  for (MoveId move = 0; move < own.size(); ++move) {
    const bool is_renamed = joins_hidden && has_tau && is_hidden(own[move]);
    moves_.push_back(moves.intern(is_renamed ? "tau" : own[move].name, own[move].cost));
  }
  return moves_;
}

void GroupModel::gather(const Solution& solution, Partition partition, Loops loops) {
  partition_ = std::move(partition);
  members_ = members_of(partition_);
  about.slots = partition_.groups;
  for (const MoveId move : moves_)
    may_loop_.push_back(loops == Loops::all || (loops == Loops::visible && !is_hidden(moves[move])));

  for (std::uint32_t group = 0; group < partition_.groups; ++group) {
    first_bundles_.push_back(bundles_.size());
    tsl::robin_map<std::uint64_t, std::size_t, Scatter> places(16);
    const auto own = (*members_)[group];
    // They lie all over the graph, and a loop that does nothing else looks them up many at a time.
    for (const StateId member : own) __builtin_prefetch(whole_.arcs_from(member).data());
    for (const StateId member : own)
      whole_.for_each_arc(member, [&](const Arc& arc) {
        const MoveId move = move_of(arc);
        if (move == no_move) return;
        const std::uint64_t key = std::uint64_t{group_of(arc.to)} * moves.size() + move;
        const auto [place, is_new] = places.try_emplace(key, bundles_.size());
        if (is_new) bundles_.push_back({move, group_of(arc.to)});
        Bundle& bundle = bundles_[place->second];
        ++bundle.count;
        bundle.is_best |= is_best(whole_, solution, arc);
        bundle.finishes |= solution.finishes(arc);
      });
  }
  first_bundles_.push_back(bundles_.size());
}

void GroupModel::start(Successors& out) {
  for (StateId state = 0; state < whole_.starts(); ++state) add_group(out, no_move, group_of(state));
}

void GroupModel::expand(State state, Successors& out) {
  const std::uint32_t group = group_in(state);
  for (std::size_t i = first_bundles_[group]; i < first_bundles_[group + 1]; ++i)
    add_group(out, bundles_[i].move, bundles_[i].to);
}

bool GroupModel::is_frontier(State state) const {
  return !whole_.complete() &&
         std::ranges::any_of(members(state), [&](StateId member) { return whole_.is_frontier(member); });
}

Variables GroupModel::variables(State state, std::string_view /*only*/) const {
  return text_.variables(members(state).front());
}

Variables GroupModel::shared_values(State state) const {
  const Variables own = variables(state, {});
  Variables all;
  for (const std::string& name : text_.shown_names()) {
    const Value* value = find(own, name);
    all.push_back({name, value != nullptr ? *value : Value("(none)")});
  }
  return all;
}

std::string GroupModel::label(State state) const {
  return about.has_variables ? as_lines(shared_values(state)) : text_.label(members(state).front());
}

std::string GroupModel::brief_label(State state) const {
  if (!about.has_variables) return text_.brief(members(state).front());
  const Variables shared = shared_values(state);
  // A lone number would be taken for a state's own, or a size.
  if (shared.size() == 1)
    return shared[0].value.kind == Value::word ? std::string(shown(shared[0].value)) : as_lines(shared);
  std::vector<std::string> values;
  values.reserve(shared.size());
  for (const Variable& variable : shared) values.emplace_back(shown(variable.value));
  const std::string text = join(values, ", ");
  return text.size() <= longest_unnamed ? text : as_lines(shared);
}

}  // namespace decant
