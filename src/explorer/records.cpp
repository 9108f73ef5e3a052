#include "explorer/records.hpp"

#include <algorithm>

namespace decant {
namespace {

// A view or a reduction is asked for to keep a page small.
constexpr std::size_t most_off_view = 5'000;
constexpr std::size_t most_members = 30'000;

}  // namespace

Records::Records(const View& view, const Scene& scene, const std::vector<Trace>& traces)
    : records_(view.whole().space().states(), no_state), places_(records_) {
  const Reduction* reduction = view.reduction();
  std::size_t members = 0;
  for (std::uint32_t place = 0; place < scene.states.size(); ++place) {
    const StateId source = scene.states[place].source;
    if (reduction == nullptr) {
      places_[source] = place;
      add(source);
      continue;
    }
    sources_.push_back(no_state);
    for (const StateId member : reduction->members(source)) places_[member] = place;
    members += scene.states[place].size;
  }
  for (const Trace& trace : traces) {
    const std::size_t most = sources_.size() + most_off_view;
    for (std::size_t step = 0; step <= trace.arcs.size() && sources_.size() < most; ++step)
      add(trace.state_after(step));
  }
  if (members == 0) return;
  const std::size_t share =
      members <= most_members ? members : std::max<std::size_t>(most_members / scene.states.size(), 1);
  for (const SceneState& group : scene.states)
    for (const StateId member : reduction->members(group.source).first(std::min(share, group.size)))
      add(member);
}

void Records::add(StateId state) {
  if (records_[state] != no_state) return;
  records_[state] = static_cast<std::uint32_t>(sources_.size());
  sources_.push_back(state);
}

}  // namespace decant
