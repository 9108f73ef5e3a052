#include "scene/lines.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace decant {
namespace {

using Arcs = std::span<const std::uint32_t>;
using MoveOrder = std::tuple<Decimal, MoveId, std::uint32_t>;

std::uint32_t lower_end(const SceneArc& arc) { return std::min(arc.from, arc.to); }
std::uint32_t higher_end(const SceneArc& arc) { return std::max(arc.from, arc.to); }

/// The arcs by the pair of states that they join, then by direction, with the traced ones first.
std::vector<std::uint32_t> by_pair(const Scene& scene) {
  std::vector<std::uint32_t> ends(scene.states.size() + 1);
  for (const SceneArc& arc : scene.arcs) ++ends[lower_end(arc) + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::uint32_t> arcs(scene.arcs.size());
  for (std::uint32_t arc = 0; arc < arcs.size(); ++arc) arcs[ends[lower_end(scene.arcs[arc])]++] = arc;
  for (std::size_t state = 0; state < scene.states.size(); ++state)
    std::ranges::sort(arcs.begin() + (state == 0 ? 0 : ends[state - 1]), arcs.begin() + ends[state], {},
                      [&](std::uint32_t index) {
                        const SceneArc& arc = scene.arcs[index];
                        return std::tuple(higher_end(arc), arc.from, arc.traces == 0, index);
                      });
  return arcs;
}

class Gatherer {
 public:
  Gatherer(const Scene& scene, Sharing sharing) : scene_(scene), sharing_(sharing) {}

  Lines gather(Arcs arcs) {
    lines_.link_of.resize(arcs.size());
    lines_.links.reserve(arcs.size());
    lines_.all.reserve(arcs.size());
    const auto take = [&](std::uint32_t from, std::uint32_t to) {
      std::size_t count = 0;
      while (count < arcs.size() && scene_.arcs[arcs[count]].from == from &&
             scene_.arcs[arcs[count]].to == to)
        ++count;
      return std::exchange(arcs, arcs.subspan(count)).first(count);
    };
    while (!arcs.empty()) {
      const SceneArc& first = scene_.arcs[arcs.front()];
      const Arcs there = take(first.from, first.to);
      const Arcs back = take(first.to, first.from);
      if (back.empty() || may_share(there, back)) {
        is_traced(back) ? add_line(back, there, false) : add_line(there, back, false);
      } else {
        add_line(there, {}, true);
        add_line(back, {}, true);
      }
    }
    const auto goes_back = [](const Line& line) { return line.both_ways || line.from == line.to; };
    lines_.are_undirected =
        std::ranges::all_of(lines_.all, goes_back) && std::ranges::any_of(lines_.all, &Line::both_ways);
    return std::move(lines_);
  }

 private:
  bool is_traced(Arcs arcs) const { return !arcs.empty() && scene_.arcs[arcs.front()].traces != 0; }

  bool may_share(Arcs there, Arcs back) const {
    if (is_traced(there) && is_traced(back)) return false;
    if (sharing_ == Sharing::always) return true;
    if (sharing_ == Sharing::own_name && (is_traced(there) || is_traced(back))) return false;
    const auto keys = [&](Arcs arcs) {
      std::vector<MoveOrder> all;
      for (const std::uint32_t arc : arcs) all.push_back(key_of(arc));
      std::ranges::sort(all);
      return all;
    };
    return there.size() == back.size() && keys(there) == keys(back);
  }

  /// Equal for moves that one text tells.
  MoveOrder key_of(std::uint32_t arc) const {
    if (sharing_ == Sharing::by_cost) return {scene_.move_of(arc).cost, no_move, 0};
    return {scene_.move_of(arc).cost, scene_.arcs[arc].move, scene_.arcs[arc].count};
  }

  void add_link(Line& line, std::uint32_t arc, std::uint32_t back) {
    for (const std::uint32_t each : {arc, back}) {
      if (each == no_arc) continue;
      lines_.link_of[each] = static_cast<std::uint32_t>(lines_.links.size());
      line.traces |= scene_.arcs[each].traces;
      line.tie |= scene_.arcs[each].tie;
    }
    lines_.links.push_back({arc, back, static_cast<std::uint32_t>(lines_.all.size() - 1)});
    ++line.count;
  }

  void add_line(Arcs there, Arcs back, bool twin) {
    const SceneArc& first = scene_.arcs[there.front()];
    Line& line = lines_.all.emplace_back(Line{.from = first.from,
                                              .to = first.to,
                                              .first = static_cast<std::uint32_t>(lines_.links.size()),
                                              .both_ways = !back.empty(),
                                              .twin = twin});
    unpaired_.assign(back.rbegin(), back.rend());
    for (const std::uint32_t arc : there) {
      const auto suits = [&](std::uint32_t other) {
        return sharing_ == Sharing::always || key_of(other) == key_of(arc);
      };
      const auto opposite = scene_.arcs[arc].traces != 0
                                ? unpaired_.rend()
                                : std::find_if(unpaired_.rbegin(), unpaired_.rend(), suits);
      add_link(line, arc, opposite == unpaired_.rend() ? no_arc : *opposite);
      if (opposite != unpaired_.rend()) unpaired_.erase(std::next(opposite).base());
    }
    for (const std::uint32_t arc : unpaired_) add_link(line, arc, no_arc);
  }

  const Scene& scene_;
  Sharing sharing_;
  Lines lines_;
  std::vector<std::uint32_t> unpaired_;  // of the moves back, the last first
};

}  // namespace

Lines gather_lines(const Scene& scene, Sharing sharing) {
  const std::vector<std::uint32_t> arcs = by_pair(scene);
  Lines lines = Gatherer(scene, sharing).gather(arcs);
  if (sharing == Sharing::always || sharing == Sharing::own_name || lines.are_undirected) return lines;
  return Gatherer(scene, Sharing::own_name).gather(arcs);
}

}  // namespace decant
