#include "scene/story.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/values/value.hpp"
#include "scene/scene.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

constexpr std::size_t most_chapters = 5000;

std::string text_of(const View& view, const Arc& arc) {
  return move_text(view.space().model().moves[arc.move], view.space().weighted());
}

Depiction picture_of(const StateSpace& space, StateId state) {
  const Model& model = space.model();
  Depiction picture;
  std::vector<Decimal> amounts;
  if (!model.about.capacities.empty()) model.amounts(space.state(state), amounts);
  for (std::size_t i = 0; i < amounts.size(); ++i)
    picture.vessels.push_back({model.about.capacities[i], amounts[i]});
  picture.unit = model.about.unit;
  if (!model.about.has_boards) return picture;
  for (const auto& [piece, colour] : model.about.colors) picture.coloured += code_points(piece);
  for (const std::string& row : model.board(space.state(state))) {
    picture.board.push_back(code_points(row));
    if (std::max(picture.board.size(), picture.board.back().size()) > limits::board_side)
      fail(Error::limit, "the board of {} has more than {} rows or columns; draw a smaller one",
           quote(space.label(state)), limits::board_side);
  }
  return picture;
}

}  // namespace

Frame make_frame(const View& view, StateId state) {
  Frame frame;
  frame.label = view.text().label(state);
  frame.picture = picture_of(view.space(), state);
  if (frame.picture.empty() && view.text().lists_variables())
    frame.text = as_lines(view.text().variables(state));
  if (frame.text.empty()) frame.text = frame.label;
  return frame;
}

std::vector<Frame> frames_of(const View& view, const Trace& trace) {
  std::vector<Frame> frames;
  const std::size_t states = trace.arcs.size() + 1;
  for (std::size_t step = 0; step < states; ++step) {
    if (step >= most_frames && step + most_frames < states) step = states - most_frames;
    const StateId state = trace.state_after(step);
    Frame& frame = frames.emplace_back(make_frame(view, state));
    frame.step = step;
    if (step > 0) frame.move = text_of(view, trace.arcs[step - 1]);
  }
  return frames;
}

std::vector<Chapter> chapters_of(const View& view, const Trace& trace, bool is_wordless) {
  if (trace.arcs.size() >= most_chapters) return {};
  Variables before = view.text().variables(trace.start);
  std::vector<Chapter> chapters{{"", {}, trace.start}};
  for (const Variable& variable : before)
    chapters[0].changes.push_back({variable.name, "", std::string(shown(variable.value))});
  for (const Arc& arc : trace.arcs) {
    Variables after = view.text().variables(arc.to);
    const Move& move = view.space().model().moves[arc.move];
    chapters.push_back({is_wordless && view.space().weighted()
                            ? fmt::format("{}\u00a0({})", trim(move.name), move.cost.to_string())
                            : text_of(view, arc),
                        changes_between(before, after), arc.to,
                        is_wordless ? "=" : "(none of these changes)"});
    before = std::move(after);
  }
  return chapters;
}

}  // namespace decant
