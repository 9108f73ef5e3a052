#include "explorer/unsolved.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

constexpr std::size_t most_transitions = 200'000;

}  // namespace

bool tells_solution(const View& view) {
  return view.shows_solution() && view.solution().outcome == Solution::solved;
}

std::optional<Figure> unsolved_figure(const View& view, const Figure& figure, OutputOptions options) {
  if (!tells_solution(view) || view.kind().is_solution() || view.reduction() != nullptr ||
      view.transitions() > most_transitions)
    return {};
  options.solution = options.storyboard = false;
  if (lower(trim(options.color_by)) == "to-goal") options.color_by.clear();
  const View plain(view.space(), view.solution(), options);
  // A loop or a goal move adds arcs to the search tree.
  if (plain.transitions() != view.transitions()) return {};
  try {
    std::vector<std::string> warnings;
    return make_figure(make_scene(plain, options), figure.style, options, warnings);
  } catch (const Error&) {
    return {};  // it lacks the room or the time that the first had, which must not cost the user that one
  }
}

}  // namespace decant
