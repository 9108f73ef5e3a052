#include "scene/pictures.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "transform/view.hpp"

namespace decant {

void add_landmarks(const View& view, Scene& scene) {
  // Of several, the one on the solution, if any is.
  const auto add = [&](std::string_view word, bool Roles::*role) {
    const auto has_role = [&](const SceneState& state) { return state.roles.*role; };
    const bool is_alone = std::ranges::count_if(scene.states, has_role) == 1;
    const auto found = std::find_if(scene.states.rbegin(), scene.states.rend(), [&](const SceneState& state) {
      return has_role(state) && (is_alone || state.roles.solution);
    });
    if (found == scene.states.rend()) return;
    const auto place = static_cast<std::uint32_t>(&*found - scene.states.data());
    if (scene.landmarks.empty() || scene.landmarks.back().state != place)
      scene.landmarks.push_back({place, scene.is_wordless ? "" : word, make_frame(view, found->source)});
  };
  add("start", &Roles::start);
  if (scene.goal_mark.empty()) add("goal", &Roles::goal);
  constexpr std::size_t most_samples = 32;
  if (!view.space().model().about.has_boards) return;
  for (std::size_t i = 0; i < scene.states.size(); i += 1 + scene.states.size() / most_samples)
    scene.samples.push_back(make_frame(view, scene.states[i].source));
}

void add_pictures(const View& view, Scene& scene) {
  const About& about = view.space().model().about;
  if (!about.has_boards && about.capacities.empty())
    fail(Error::bad_input, "--labels pictures {}",
         scene.has_groups ? "cannot go with groups, which have none" : "needs jugs, or a puzzle with board");
  if (scene.states.size() > limits::pictured_states)
    fail(Error::limit,
         "{} are past the limit of {} for --labels pictures; draw part with --view, --focus or --depth",
         counted(scene.states.size(), "state"), grouped(limits::pictured_states));
  for (const SceneState& state : scene.states) scene.pictures.push_back(make_frame(view, state.source));
}

}  // namespace decant
