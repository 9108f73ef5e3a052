#include "core/count.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace decant {
namespace {

/// A whole number in decimal that can forget its last digits, so that a long sum need not take quadratic
/// time.
class Count {
 public:
  explicit Count(std::uint64_t small = 0) : limbs_{small} {}

  void add(const Count& other, std::size_t most_limbs) {
    forget_below(other.forgotten_);
    const std::size_t skipped = std::min(forgotten_ - other.forgotten_, other.limbs_.size());
    limbs_.resize(std::max(limbs_.size(), other.limbs_.size() - skipped));
    std::uint64_t carry = 0;
    for (std::size_t i = skipped; std::uint64_t & limb : limbs_) {
      limb += carry + (i < other.limbs_.size() ? other.limbs_[i++] : 0);
      carry = limb >= base ? 1 : 0;
      limb -= carry * base;
    }
    if (carry != 0) limbs_.push_back(carry);
    if (limbs_.size() > most_limbs) forget_below(forgotten_ + 1);
  }

  /// With zeros for what was forgotten.
  std::string digits() const {
    std::string text = std::to_string(limbs_.back());
    for (auto limb = limbs_.rbegin() + 1; limb != limbs_.rend(); ++limb)
      text += fmt::format("{:0{}}", *limb, limb_digits);
    return text.append(forgotten_ * limb_digits, '0');
  }

 private:
  static constexpr std::size_t limb_digits = 18;
  static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

  void forget_below(std::size_t place) {
    if (place <= forgotten_) return;
    limbs_.erase(limbs_.begin(),
                 limbs_.begin() + static_cast<std::ptrdiff_t>(std::min(place - forgotten_, limbs_.size())));
    forgotten_ = place;
  }

  std::vector<std::uint64_t> limbs_;  // the lowest first
  std::size_t forgotten_ = 0;         // limbs below those
};

}  // namespace

// Counts can have thousands of digits, so only two layers of them are kept at a time.
std::string count_solutions(const StateSpace& space, const Solution& solution, bool is_exact) {
  constexpr std::size_t rough_limbs =
      3;  // 37 digits at least, of which no number of sums spoils the first 20
  const std::size_t most_limbs = is_exact ? SIZE_MAX : rough_limbs;
  std::vector<Count> layer;  // the ways to reach each best state of one layer
  std::vector<Count> next_layer;
  std::vector<StateId> states;
  std::vector<StateId> next_states;
  for (StateId start = 0; start < space.starts(); ++start) {
    if (!solution.on_best[start]) continue;
    states.push_back(start);
    layer.emplace_back(1);
  }

  std::vector<std::uint32_t> places(solution.steps.back().state + std::size_t{1});
  const bool is_by_move = !solution.goal_moves.empty();
  for (std::uint32_t depth = 1; depth + (is_by_move ? 1 : 0) <= solution.moves(); ++depth) {
    for (std::size_t i = 0; i < states.size(); ++i)
      space.for_each_arc(states[i], [&](const Arc& arc) {
        if (!solution.on_best[arc.to] || space.depth(arc.to) != depth) return;
        if (arc.to >= places.size()) places.resize(arc.to + std::size_t{1});
        if (places[arc.to] == 0) {
          next_states.push_back(arc.to);
          places[arc.to] = static_cast<std::uint32_t>(next_states.size());
          if (next_layer.size() < next_states.size()) next_layer.emplace_back();
          next_layer[places[arc.to] - 1] = layer[i];
        } else {
          next_layer[places[arc.to] - 1].add(layer[i], most_limbs);
        }
      });
    layer.swap(next_layer);
    states.swap(next_states);
    next_states.clear();
  }

  Count total;
  for (std::size_t i = 0; i < states.size(); ++i) {
    if (!is_by_move) total.add(layer[i], most_limbs);
    space.for_each_arc(states[i], [&](const Arc& arc) {
      if (solution.finishes(arc)) total.add(layer[i], most_limbs);
    });
  }
  return total.digits();
}

}  // namespace decant
