#include "sources/files/listing.hpp"

#include <algorithm>
#include <charconv>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

// Programs write floats with exponents, and with more digits than a cost keeps.
std::optional<Decimal> parse_cost(std::string_view text) {
  if (const auto exact = Decimal::parse(text)) return exact;
  double value = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), value);
  return fault == std::errc() && end == text.end() ? std::optional(Decimal(value)) : std::nullopt;
}

}  // namespace

Quota::Quota(std::size_t max_states) : max_states_(std::min(max_states, limits::max_states)) {}

void Quota::refuse_states() const {
  fail(Error::limit, "the file has more than {}; raise --max-states", counted(max_states_, "state"));
}

void Quota::refuse_transitions() const {
  fail(Error::limit, "the file has more than {}, ten times the limit on states; raise --max-states",
       counted(limits::transitions_a_state * max_states_, "transition"));
}

Listing::Listing(GraphOptions chosen, About& model_about, MoveTable& model_moves)
    : options(std::move(chosen)), quota(options.max_states), about(model_about), moves(model_moves) {}

StateId Listing::add_state(const ListedState& state) {
  quota.check_states(states.size() + 1);
  const auto number = static_cast<StateId>(states.size());
  return states.emplace_back(state).number = number;
}

void Listing::add_goal_move(MoveId move) {
  if (about.goal_moves.empty() || about.goal_moves.back() != move) about.goal_moves.push_back(move);
}

MoveId Listing::move(std::string_view name, std::string_view cost) {
  cost = options.ignore_costs ? "" : trim(cost);
  (cost.empty() ? lacks_costs_ : has_costs_) = true;
  if (cost.empty()) return moves.intern(name);
  const auto number = parse_cost(cost);
  if (!number || *number < 0)
    fail(Error::bad_input, "the {} {} is no cost: a cost is a decimal number from 0 up",
         one_line(std::string(cost_name())), quote(cost));
  return moves.intern(name, *number);
}

void Listing::describe(std::optional<std::string_view> goal, bool is_weighted, bool is_partial) {
  about.has_goal = goal.has_value();
  about.goal = goal.value_or("");
  about.minimises_cost = is_weighted;
  if (is_partial)
    notes.emplace_back("The file is a view of a larger graph, and these answers are about that part alone.");
}

void Listing::finish() {
  if (states.empty()) fail(Error::bad_input, "the graph has no states");
  for (const ListedState& state : states)
    if (std::max(state.id.size(), state.label.size()) > limits::label_bytes)
      fail(Error::limit, "state {} has an id or label longer than {} bytes; shorten it", quote(state.id),
           grouped(limits::label_bytes));
  declared_states = std::max<std::uint64_t>(declared_states, states.size());
  if (has_costs_ && lacks_costs_ && !(omits_unit_costs && options.cost.empty()))
    notes.push_back(fmt::format("Some transitions have no {}, and cost 1.", quote(cost_name())));
  if (options.cost.empty() || options.ignore_costs) return;
  if (!has_costs_)
    fail(Error::bad_input, "--cost {} names nothing that a transition has", quote(options.cost));
  about.minimises_cost = true;
}

bool is_true(std::string_view text) {
  const std::string word = lower(trim(text));
  return word == "true" || word == "yes" || word == "1";
}

}  // namespace decant
