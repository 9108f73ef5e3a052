#include "scene/words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "core/summary.hpp"
#include "scene/constants.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

void add_words_on_groups(const View& view, const Reduction& reduction, Scene& scene) {
  scene.facts.front() +=
      fmt::format(" in {}, by {}", counted(reduction.space().states(), "group"), reduction.basis());
  scene.facts.pop_back();
  std::vector<std::string> sentences;
  if (!scene.caption.empty()) sentences.push_back(scene.caption);
  for (std::size_t i = 0; i < view.traces().size(); ++i)
    if (view.traces()[i].arcs.size() < view.whole().traces()[i].arcs.size()) {
      sentences.emplace_back("A step that stays within a group has no line.");
      break;
    }
  if (!reduction.note().empty()) sentences.push_back(reduction.note());
  scene.caption = join(sentences, " ");
  const auto mixes = [&](const SceneState& state) {
    const auto is_goal = [&](StateId member) { return view.whole().solution().goals[member]; };
    return state.roles.goal && !std::ranges::all_of(reduction.members(state.source), is_goal);
  };
  if (!scene.goal_mark.empty() || std::ranges::none_of(scene.states, mixes)) return;
  scene.goal_mark = "holds a goal";
  scene.names_goal = false;
}

}  // namespace

void add_words(const View& view, const std::optional<std::string>& title, Scene& scene) {
  const StateSpace& space = view.whole().space();
  const Solution& solution = view.whole().solution();
  const About& about = space.model().about;
  const bool names_goal = !solution.goal.empty() && !about.title.ends_with(solution.goal);
  const std::string verb = solution.goal.starts_with("the move ")
                               ? (about.title.empty() ? "Take " : ": take ")
                               : (about.title.empty() ? "Reach " : ": reach ");
  scene.heading = valid_utf8(title.value_or(about.title + (names_goal ? verb + solution.goal : "")));
  scene.goal_mark = !solution.goal_moves.empty() ? "where a goal move leads"
                    : !solution.loop.empty()     ? "where a loop could begin"
                                                 : "";
  scene.names_goal = !solution.goal.empty() && scene.goal_mark.empty();
  scene.reading = valid_utf8(trim(view.space().model().about.reading));
  if (!scene.reading.empty() && is_word(scene.reading.back())) scene.reading += '.';
  scene.facts = {counted(space.states(), "state"), counted(space.transitions(), "transition")};
  std::vector<std::string> captions;
  if (!space.avoided().empty()) captions.push_back(fmt::format("Avoiding {}.", space.avoided()));
  if (!space.complete())
    captions.push_back(fmt::format("Explored only to {} from the start.", counted(space.depth(), "move")));
  if (scene.is_sheet) {
    captions.push_back(
        fmt::format("Showing {}: the start in full, and then what each move changed.", view.caption()));
  } else if (!view.is_whole())
    captions.push_back(fmt::format("Showing {}: {} and {}.", view.caption(),
                                   counted(view.states(), view.reduction() != nullptr ? "group" : "state"),
                                   counted(view.transitions(), "transition")));
  if (const auto names = view.whole().text().shown_names(); !names.empty())
    captions.push_back(fmt::format("Only {} {} shown.", listed(names), names.size() == 1 ? "is" : "are"));
  if (solution.trace)
    captions.push_back(scene.trace_words = fmt::format(
                           "The trace: {}.", trace_in_words(space, solution, view.shows_solution())));
  if (const std::string constants =
          scene.is_sheet || scene.is_wordless ? "" : lift_constants(view, scene.states);
      !constants.empty())
    captions.push_back(constants);
  scene.caption = join(captions, " ");
  if (view.reduction() != nullptr) add_words_on_groups(view, *view.reduction(), scene);
  if (!view.shows_solution()) return;
  if (solution.outcome == Solution::solved)
    scene.facts.push_back(fmt::format("{} solution{}: {}", space.weighted() ? "cheapest" : "shortest",
                                      solution.proven ? "" : " found", length_in_words(space, solution)));
  if (solution.outcome == Solution::unreachable)
    scene.verdict = fmt::format("No solution: {}.", solution.reason);
  if (solution.outcome == Solution::unknown)
    scene.verdict = fmt::format("No solution found: {}.", solution.reason);
}

}  // namespace decant
