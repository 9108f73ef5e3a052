#include <tsl/robin_map.h>

#include <algorithm>
#include <array>

#include "models/jugs/jug_lattice.hpp"
#include "models/jugs/jug_pattern.hpp"
#include "models/jugs/jug_slots.hpp"
#include "support/hash.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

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
  about.capacities = rules.capacities;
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

    // Every kind is listed even where the rules forbid it, so that each keeps its colour.
    const Decimal cost = jugs_.rules.cost == Jugs::moves ? 1 : 0;
    for (const std::string& name : jugs_.names) fills_.push_back(moves.intern("fill " + name, cost));
    for (const std::string& name : jugs_.names) empties_.push_back(moves.intern("empty " + name, cost));
    for (const std::string& from : jugs_.names)
      for (const std::string& to : jugs_.names)
        pours_.push_back(moves.intern(fmt::format("pour {}\u2192{}", from, to), cost));
    priced_.resize(moves.size());
  }

  void start(Successors& out) override {
    std::ranges::copy(jugs_.start, levels_.begin());
    add(out, no_move);
  }

  void expand(State state, Successors& out) override {
    std::memcpy(levels_.data(), state.data(), state.size());
    const std::size_t count = jugs_.size();
    for (std::size_t jug = 0; jugs_.rules.tap && jug < count; ++jug) {
      const Level drawn = jugs_.capacities[jug] - levels_[jug];
      if (drawn == 0 && !jugs_.rules.loops) continue;
      levels_[jug] += drawn;
      add(out, jugs_.rules.cost == Jugs::drawn ? priced(fills_[jug], drawn) : fills_[jug]);
      levels_[jug] -= drawn;
    }
    for (std::size_t jug = 0; jugs_.rules.drain && jug < count; ++jug) {
      if (levels_[jug] == 0 && !jugs_.rules.loops) continue;
      const Level before = std::exchange(levels_[jug], 0);
      add(out, empties_[jug]);
      levels_[jug] = before;
    }
    for (std::size_t from = 0; from < count; ++from)
      for (std::size_t to = 0; to < count; ++to)
        if (from != to) pour(out, from, to);
  }

  std::string label(State state) const override { return bracketed(state, '(', ')'); }
  std::string json(State state) const override { return bracketed(state, '[', ']'); }
  StateTest matcher(std::string_view pattern) const override { return JugPattern(jugs_, pattern).matcher(); }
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
  void add(Successors& out, MoveId move) {
    const State next(reinterpret_cast<const char*>(levels_.data()), jugs_.size() * sizeof(Level));
    out.add(move, next, slots_.size() == 0 ? 0 : slots_.of(levels_.data()));
  }

  void pour(Successors& out, std::size_t from, std::size_t to) {
    const Level poured = std::min(levels_[from], jugs_.capacities[to] - levels_[to]);
    if (poured == 0 && !jugs_.rules.loops) return;
    const MoveId move = pours_[from * jugs_.size() + to];
    levels_[from] -= poured;
    levels_[to] += poured;
    add(out, jugs_.rules.cost == Jugs::poured ? priced(move, poured) : move);
    levels_[from] += poured;
    levels_[to] -= poured;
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
  std::vector<MoveId> fills_;
  std::vector<MoveId> empties_;
  std::vector<MoveId> pours_;
  std::vector<tsl::robin_map<Level, MoveId, Scatter>> priced_;  // each move, by the water that it moves
  std::array<Level, limits::jugs> levels_{};
};

}  // namespace

std::unique_ptr<Model> jug_model(const Jugs& jugs) { return std::make_unique<JugModel>(jugs); }

}  // namespace decant
