#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/jugs/jug_lattice.hpp"
#include "sources/jugs/jug_pattern.hpp"
#include "sources/jugs/jug_slots.hpp"

namespace decant {
namespace {

About about_jugs(const JugSet& jugs) {
  const Jugs& rules = jugs.rules;
  std::vector<std::string> sizes;
  sizes.reserve(jugs.size());
  for (const Decimal capacity : rules.capacities) sizes.push_back(jugs.with_unit(capacity));

  About about;
  about.title = (jugs.size() == 1 ? "A jug of " : "Jugs of ") + listed(sizes);
  if (!rules.tap || !rules.drain)
    about.title += rules.drain ? ", no tap" : rules.tap ? ", no drain" : ", no tap or drain";
  about.reading = jugs.size() == 1 ? "A state is the water in the jug."
                                   : fmt::format("A state reads \u201c{} jug\u201d.", join(sizes, " jug, "));
  if (std::ranges::any_of(jugs.names, [](const std::string& name) { return is_letter(name.back()); }))
    about.reading = fmt::format("A state reads \u201cjug {}\u201d.", join(jugs.names, ", jug "));
  about.minimises_cost = rules.cost != Jugs::moves;
  if (about.minimises_cost)
    about.reading +=
        rules.cost == Jugs::poured ? " Cost is the water poured." : " Cost is the water drawn from the tap.";
  about.checks_patterns = about.has_variables = true;
  about.capacities = rules.capacities;
  about.unit = rules.unit;
  about.least_states = least_states(jugs);
  return about;
}

class JugModel final : public Model {
 public:
  explicit JugModel(const Jugs& puzzle)
      : jugs_(puzzle), transfers_(list_transfers()), slots_(jugs_, pourings()), plane_(jug_lattice(jugs_)) {
    about = about_jugs(jugs_);
    about.slots = slots_.size();
    about.has_positions = plane_.has_value();
    if (plane_) about.lattice = plane_->lattice;

    priced_.resize(moves.size());
    const std::size_t padded = (transfers_.size() + JugSlots::lanes - 1) / JugSlots::lanes * JugSlots::lanes;
    waters_.resize(padded);
    next_slots_.resize(padded);
    levels_[jugs_.size()] = rooms_[jugs_.size()] = UINT64_MAX;
  }

  void start(Successors& out) override {
    for (std::size_t jug = 0; jug < jugs_.size(); ++jug)
      jugs_.bytes.set_level(next_.data(), jug, jugs_.start[jug]);
    const State state(next_.data(), jugs_.bytes.size());
    // A pouring of no water leads to the state itself.
    if (slots_.size() != 0) slots_.find(jugs_.start.data(), waters_, next_slots_.data());
    out.add(no_move, next_slots_.empty() ? 0 : next_slots_.front(), [&] { return state; });
  }

  void expand(State state, Successors& out) override {
    measure_waters(state);
    if (slots_.size() != 0) slots_.find(levels_.data(), waters_, next_slots_.data());
    for (const std::uint32_t slot : next_slots_) out.expect(slot);
    const bool loops = jugs_.rules.loops;
    const Level* water = waters_.data();
    const std::uint32_t* slot = next_slots_.data();
    for (const Transfer& transfer : transfers_) {
      if (*water != 0 || loops)
        out.add(transfer.is_priced ? priced(transfer.move, *water) : transfer.move, *slot,
                [&] { return after(state, transfer, *water); });
      ++water, ++slot;
    }
  }

  std::string label(State state) const override { return bracketed(state, '(', ')'); }
  std::string json(State state) const override { return bracketed(state, '[', ']'); }
  StateTest matcher(std::string_view pattern) const override {
    return is_jug_pattern(pattern) ? JugPattern(jugs_, pattern).matcher() : StateTest();
  }
  std::string brief_label(State state) const override {
    constexpr std::size_t longest_unspaced = 28;
    std::string text = label(state);
    if (text.size() <= longest_unspaced && text.find('.') == std::string::npos) std::erase(text, ' ');
    return text.substr(1, text.size() - 2);
  }
  Variables variables(State state, std::string_view only) const override {
    Variables all;
    all.reserve(only.empty() ? jugs_.size() : 1);
    for (std::size_t jug = 0; jug < jugs_.size(); ++jug)
      if (only.empty() || only == jugs_.variables[jug])
        all.push_back({jugs_.variables[jug],
                       {Value::number, jugs_.amount(jugs_.bytes.level_in(state, jug)).to_string(), {}}});
    return all;
  }
  std::string describe(std::string_view pattern) const override {
    return JugPattern(jugs_, pattern).describe();
  }
  std::string why_unmatched(std::string_view pattern) const override {
    return JugPattern(jugs_, pattern).why_unmatched();
  }
  Point position(State state) const override { return plane_ ? plane_->position(state) : Point{}; }
  void amounts(State state, std::vector<Decimal>& out) const override {
    out.resize(jugs_.size());
    for (std::size_t jug = 0; jug < out.size(); ++jug)
      out[jug] = jugs_.amount(jugs_.bytes.level_in(state, jug));
  }

 private:
  struct Transfer : Pouring {
    MoveId move;
    bool is_priced;
  };

  // Moves that the rules forbid are still named, so that each kind keeps its colour.
  std::vector<Transfer> list_transfers() {
    std::vector<Transfer> transfers;
    const Jugs& rules = jugs_.rules;
    const std::size_t outside = jugs_.size();
    const auto list = [&](bool allowed, std::size_t from, std::size_t to, const std::string& name,
                          bool is_priced) {
      const MoveId move = moves.intern(name, rules.cost == Jugs::moves ? 1 : 0);
      if (allowed) transfers.push_back({{from, to}, move, is_priced});
    };
    for (std::size_t jug = 0; jug < outside; ++jug)
      list(rules.tap, outside, jug, "fill " + jugs_.names[jug], rules.cost == Jugs::drawn);
    for (std::size_t jug = 0; jug < outside; ++jug)
      list(rules.drain, jug, outside, "empty " + jugs_.names[jug], false);
    for (std::size_t from = 0; from < outside; ++from)
      for (std::size_t to = 0; to < outside; ++to)
        list(from != to, from, to, fmt::format("pour {}\u2192{}", jugs_.names[from], jugs_.names[to]),
             rules.cost == Jugs::poured);
    return transfers;
  }

  std::vector<Pouring> pourings() const { return {transfers_.begin(), transfers_.end()}; }

  void measure_waters(State state) {
    for (std::size_t jug = 0; jug < jugs_.size(); ++jug) {
      levels_[jug] = jugs_.bytes.level_in(state, jug);
      rooms_[jug] = jugs_.capacities[jug] - levels_[jug];
    }
    Level* water = waters_.data();
    for (const Transfer& transfer : transfers_)
      *water++ = std::min(levels_[transfer.from], rooms_[transfer.to]);
  }

  State after(State state, Pouring pouring, Level water) {
    state.copy(next_.data(), state.size());
    jugs_.bytes.set_level(next_.data(), pouring.from, levels_[pouring.from] - water);
    jugs_.bytes.set_level(next_.data(), pouring.to, levels_[pouring.to] + water);
    return {next_.data(), state.size()};
  }

  MoveId priced(MoveId free_move, Level water) {
    const auto [entry, is_new] = priced_[free_move].try_emplace(water);
    if (is_new) entry.value() = moves.intern(moves[free_move].name, jugs_.amount(water));
    return entry->second;
  }

  std::string bracketed(State state, char open, char close) const {
    std::string text(1, open);
    for (std::size_t jug = 0; jug < jugs_.size(); ++jug) {
      if (jug > 0) text += ", ";
      text += jugs_.amount(jugs_.bytes.level_in(state, jug)).to_string();
    }
    text += close;
    return text;
  }

  JugSet jugs_;
  std::vector<Transfer> transfers_;
  JugSlots slots_;
  std::optional<JugLattice> plane_;
  std::vector<tsl::robin_map<Level, MoveId, Scatter>> priced_;  // each move, by the water that it moves

  // Of the state being expanded.
  std::array<Level, limits::jugs + 1> levels_{}, rooms_{};
  std::vector<Level> waters_;  // these two for each transfer
  std::vector<std::uint32_t> next_slots_;
  std::array<char, (limits::jugs + 1) * sizeof(Level)> next_{};
};

}  // namespace

std::unique_ptr<Model> jug_model(const Jugs& jugs) { return std::make_unique<JugModel>(jugs); }

}  // namespace decant
