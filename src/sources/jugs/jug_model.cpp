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
  explicit JugModel(const Jugs& puzzle) : jugs_(puzzle), slots_(jugs_), plane_(jug_lattice(jugs_)) {
    about = about_jugs(jugs_);
    about.slots = slots_.size();
    about.has_positions = plane_.has_value();
    if (plane_) about.lattice = plane_->lattice;

    list_transfers();
  }

  void start(Successors& out) override {
    const State state(reinterpret_cast<const char*>(jugs_.start.data()), jugs_.size() * sizeof(Level));
    stand_at(state);
    out.add(no_move, slots_.size() == 0 ? 0 : slots_.after(0, 0, 0), [&] { return state; });
  }

  void expand(State state, Successors& out) override {
    for (const Option& option : list_options(state, out)) {
      const Transfer& transfer = *option.transfer;
      out.add(transfer.is_priced ? priced(transfer.move, option.water) : transfer.move, option.slot,
              [&] { return after(state, option); });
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
                       {Value::number, jugs_.amount(JugSet::level_in(state, jug)).to_string(), {}}});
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
    for (std::size_t jug = 0; jug < out.size(); ++jug) out[jug] = jugs_.amount(JugSet::level_in(state, jug));
  }

 private:
  /// A move passes water from one place to another. The place after the last jug is the tap and the drain.
  struct Transfer {
    std::size_t from, to;
    MoveId move;
    bool is_priced;
  };
  struct Option {
    const Transfer* transfer;
    Level water;
    std::size_t slot;
  };

  // Moves that the rules forbid are still named, so that each kind keeps its colour.
  void list_transfers() {
    const Jugs& rules = jugs_.rules;
    const std::size_t outside = jugs_.size();
    const auto list = [&](bool allowed, std::size_t from, std::size_t to, const std::string& name,
                          bool is_priced) {
      const MoveId move = moves.intern(name, rules.cost == Jugs::moves ? 1 : 0);
      if (allowed) transfers_.push_back({from, to, move, is_priced});
    };
    for (std::size_t jug = 0; jug < outside; ++jug)
      list(rules.tap, outside, jug, "fill " + jugs_.names[jug], rules.cost == Jugs::drawn);
    for (std::size_t jug = 0; jug < outside; ++jug)
      list(rules.drain, jug, outside, "empty " + jugs_.names[jug], false);
    for (std::size_t from = 0; from < outside; ++from)
      for (std::size_t to = 0; to < outside; ++to)
        list(from != to, from, to, fmt::format("pour {}\u2192{}", jugs_.names[from], jugs_.names[to]),
             rules.cost == Jugs::poured);
    priced_.resize(moves.size());
    options_.resize(transfers_.size());
    levels_[outside] = rooms_[outside] = UINT64_MAX;
  }

  void stand_at(State state) {
    for (std::size_t jug = 0; jug < jugs_.size(); ++jug) {
      levels_[jug] = JugSet::level_in(state, jug);
      rooms_[jug] = jugs_.capacities[jug] - levels_[jug];
    }
    if (slots_.size() != 0) slots_.stand_at(levels_.data());
  }

  // All are listed before any is added, so that their slots are fetched together.
  std::span<const Option> list_options(State state, const Successors& out) {
    stand_at(state);
    Option* last = options_.data();
    const bool loops = jugs_.rules.loops;
    for (const Transfer& transfer : transfers_) {
      last->transfer = &transfer;
      last->water = std::min(levels_[transfer.from], rooms_[transfer.to]);
      last += static_cast<int>(last->water != 0) | static_cast<int>(loops);
    }
    const std::span options(options_.data(), last);
    if (slots_.size() != 0)
      for (Option& option : options)
        out.expect(option.slot = slots_.after(option.transfer->from, option.transfer->to, option.water));
    return options;
  }

  State after(State state, const Option& option) {
    for (std::size_t jug = 0; jug < jugs_.size(); ++jug) next_[jug] = JugSet::level_in(state, jug);
    next_[option.transfer->from] -= option.water;
    next_[option.transfer->to] += option.water;
    return {reinterpret_cast<const char*>(next_.data()), state.size()};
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
      text += jugs_.amount(JugSet::level_in(state, jug)).to_string();
    }
    text += close;
    return text;
  }

  JugSet jugs_;
  JugSlots slots_;
  std::optional<JugLattice> plane_;
  std::vector<Transfer> transfers_;
  std::vector<Option> options_;
  std::vector<tsl::robin_map<Level, MoveId, Scatter>> priced_;  // each move, by the water that it moves
  std::array<Level, limits::jugs + 1> levels_{}, rooms_{};      // of the state being listed
  std::array<Level, limits::jugs + 1> next_{};
};

}  // namespace

std::unique_ptr<Model> jug_model(const Jugs& jugs) { return std::make_unique<JugModel>(jugs); }

}  // namespace decant
