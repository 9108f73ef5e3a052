#include "export/svg.hpp"

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <utility>

#include "base/escape.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/svg_style.hpp"

namespace decant {
namespace {

// Past this, lines are too short or too close to hover over, and their titles would be most of the file.
constexpr std::size_t most_links_titled = 20'000;
constexpr std::size_t least_run = 8;

// By Owner::Kind, from the first that is neither a state nor a link.
constexpr std::array<std::string_view, 6> part_classes{"badge", "axes",    "heading",
                                                       "facts", "caption", "verdict"};

struct Pair {
  Tenths x, y;
};
Writer& operator<<(Writer& out, Pair pair) { return out << pair.x << ' ' << pair.y; }

class SvgWriter {
 public:
  SvgWriter(const Figure& figure, Writer& out)
      : scene_(figure.scene),
        lines_(figure.arrangement.lines),
        drawing_(figure.drawing),
        is_named_(figure.arrangement.is_named),
        is_vast_(lines_.links.size() > most_links_titled),
        out_(out),
        move_texts_(scene_.move_table->size()),
        is_written_(lines_.links.size()) {
    for (const SceneTrace::Step& step : scene_.lead().steps) step_numbers_.try_emplace(step.arc, step.number);
    ids_.reserve(scene_.states.size());
    labels_.reserve(scene_.states.size());
    for (const SceneState& state : scene_.states) {
      ids_.push_back(escape::xml(state.id));
      labels_.push_back(escape::xml(state.label));
    }
  }

  void write(const Style& style) {
    const Look background = paint(Ink::page);
    looks_.number(background);
    for (const Section* section : drawing_.sections())
      for (const Shape& shape : section->shapes)
        numbers_.push_back(static_cast<std::uint16_t>(looks_.number(shape.look)));
    const StyleSheet sheet = style_sheet(looks_.looks(), style, drawing_.scale);
    scope_ = sheet.scope;

    const Point size = drawing_.size * drawing_.scale;
    const std::string sides = fmt::format(R"(width="{:.7g}" height="{:.7g}")", size.x, size.y);
    out_
        << fmt::format(
               R"(<svg xmlns="http://www.w3.org/2000/svg" class="decant {}" role="img" {} viewBox="0 0 {:.7g} {:.7g}">)",
               scope_, sides, size.x, size.y)
        << '\n';
    if (!scene_.heading.empty() || !scene_.is_wordless)
      out_ << "<title>" << escape::xml(scene_.heading.empty() ? "State graph" : scene_.heading)
           << "</title>\n";
    if (!scene_.is_wordless) out_ << "<desc>" << escape::xml(describe_figure(scene_)) << "</desc>\n";
    out_ << "<style>\n" << sheet.css << "</style>\n";
    if (!style.is_transparent)
      out_ << "<g class=\"background\"><rect class=\"" << scope_ << "0\" " << sides << "/></g>\n";
    write_shapes(drawing_.header.shapes);
    write_shapes(drawing_.graph.shapes);
    write_part("landmarks", drawing_.landmarks.shapes);
    write_part("legend", drawing_.legend.shapes);
    write_part("storyboard", drawing_.storyboard.shapes);
    write_unpainted_links();
    out_ << "</svg>\n";
  }

 private:
  Tenths in_pixels(double length) const { return {length * drawing_.scale}; }
  Pair in_pixels(Point point) const { return {in_pixels(point.x), in_pixels(point.y)}; }

  void write_part(std::string_view name, const Shapes& shapes) {
    if (shapes.empty()) return;
    out_ << "<g class=\"" << name << "\">\n";
    write_shapes(shapes);
    out_ << "</g>\n";
  }

  void write_shapes(const Shapes& shapes) {
    for (std::size_t i = 0; i < shapes.size();) {
      const std::size_t run = is_vast_ ? run_from(shapes, i) : 0;
      is_in_run_ = run >= least_run;
      if (is_in_run_) out_ << "<g class=\"" << scope_ << numbers_[shapes_written_] << "\">\n";
      for (const std::size_t end = i + std::max<std::size_t>(run, 1); i < end; ++i) write_shape(shapes, i);
      if (is_in_run_) out_ << "</g>\n";
    }
  }

  /// How many states or links from here on are one shape each, and look alike.
  static std::size_t run_from(const Shapes& shapes, std::size_t first) {
    std::size_t end = first;
    while (end < shapes.size() && shapes[end].look == shapes[first].look && opens(shapes, end) &&
           closes(shapes, end))
      ++end;
    return end - first;
  }
  static bool opens(const Shapes& shapes, std::size_t i) {
    return shapes[i].owner.kind != Owner::none && (i == 0 || shapes[i - 1].owner != shapes[i].owner);
  }
  static bool closes(const Shapes& shapes, std::size_t i) {
    return shapes[i].owner.kind != Owner::none &&
           (i + 1 == shapes.size() || shapes[i + 1].owner != shapes[i].owner);
  }

  void write_shape(const Shapes& shapes, std::size_t i) {
    const Owner owner = shapes[i].owner;
    if (opens(shapes, i)) open_group(owner);
    std::visit([&](const auto& form) { write_form(form, shapes[i].look); }, shapes[i].form);
    ++shapes_written_;
    if (closes(shapes, i)) out_ << "</g>\n";
    if (owner.kind == Owner::none) out_ << '\n';
  }

  void open_group(Owner owner) {
    if (owner.kind == Owner::state) return open_state(owner.index);
    if (owner.kind == Owner::link) return open_link(owner.index);
    out_ << "<g class=\"" << part_classes[owner.kind - Owner::badge] << "\">";
  }

  void open_state(std::uint32_t index) {
    const SceneState& state = scene_.states[index];
    out_ << "<g class=\"state" << state.roles.classes() << (state.dead_end ? " dead-end" : "")
         << (state.trap ? " trap" : "") << (state.tie ? " tie" : "") << (state.focus ? " focus" : "")
         << (state.is_new ? " found" : "") << "\" data-id=\"" << ids_[index] << "\">";
    out_ << "<title>" << labels_[index] << "</title>";
  }

  void open_link(std::uint32_t index) {
    const Link& link = lines_.links[index];
    const SceneArc& arc = scene_.arcs[link.arc];
    is_written_[index] = true;
    out_ << "<g class=\"transition";
    if (arc.traces != 0) out_ << arc_role::classes(arc.traces);
    if (link.is_pair()) out_ << " both";
    if (arc.tie || (link.is_pair() && scene_.arcs[link.back].tie)) out_ << " tie";
    out_ << "\" data-from=\"" << ids_[arc.from] << "\" data-to=\"" << ids_[arc.to] << "\">";
    if (is_vast_ && arc.traces == 0) return;
    out_ << "<title>";
    if (const auto step = arc.traces != 0 ? step_numbers_.find(link.arc) : step_numbers_.end();
        step != step_numbers_.end())
      out_ << (scene_.is_wordless ? "" : "Step ") << step->second << ". ";
    // Where a line has no names, hovering over it must tell all its moves.
    const Line& line = lines_.all[link.line];
    std::string_view separator;
    for (const Link& each : index == line.first && !is_named_ ? lines_.links_of(line) : std::span(&link, 1))
      for (const std::uint32_t told : {each.arc, each.back}) {
        if (told == no_arc || each.is_hidden) continue;
        out_ << std::exchange(separator, "\n");
        write_move(scene_.arcs[told].from, scene_.arcs[told].move, scene_.arcs[told].to);
      }
    out_ << "</title>";
  }

  // A move that shares another's line, and has no name there, is still an element of its own.
  void write_unpainted_links() {
    for (std::uint32_t link = 0; link < is_written_.size(); ++link) {
      if (is_written_[link] || lines_.links[link].is_hidden) continue;
      open_link(link);
      out_ << "</g>\n";
    }
  }

  void write_move(std::uint32_t from, MoveId move, std::uint32_t to) {
    std::string& text = move_texts_[move];
    if (text.empty()) {
      const std::string name = escape::xml(scene_.move_text(move));
      text = name.empty() ? " " : name + ": ";
    }
    // Long labels at both ends of every line would outweigh all the rest of the file.
    constexpr std::size_t longest = 200;
    const auto name_of = [&](std::uint32_t state) -> const std::string& {
      return labels_[state].size() > longest ? ids_[state] : labels_[state];
    };
    out_ << text << name_of(from) << " \u2192 " << name_of(to);
  }

  void open(std::string_view element) {
    out_ << '<' << element;
    if (!is_in_run_) out_ << " class=\"" << scope_ << numbers_[shapes_written_] << '"';
  }

  void write_form(const Path& path, const Look& /*look*/) {
    open("path");
    const std::vector<Point>& points = path.points();
    out_ << " d=\"M" << in_pixels(points.front());
    for (std::size_t curve = 0; curve < path.curves(); ++curve) {
      path.is_straight(curve)
          ? out_ << 'L'
          : out_ << 'C' << in_pixels(points[3 * curve + 1]) << ' ' << in_pixels(points[3 * curve + 2]) << ' ';
      out_ << in_pixels(points[3 * curve + 3]);
    }
    out_ << "\"/>";
  }

  void write_form(const Arrowhead& head, const Look& /*look*/) {
    open("path");
    const std::array<Point, 3> corners = head.corners();
    out_ << " d=\"M" << in_pixels(corners[0]) << 'L' << in_pixels(corners[1]) << ' ' << in_pixels(corners[2])
         << "z\"/>";
  }

  void write_form(const Disc& disc, const Look& /*look*/) {
    open("circle");
    out_ << " cx=\"" << in_pixels(disc.at.x) << "\" cy=\"" << in_pixels(disc.at.y) << "\" r=\""
         << in_pixels(disc.radius) << "\"/>";
  }

  void write_form(const Rect& rect, const Look& /*look*/) {
    open("rect");
    out_ << " x=\"" << in_pixels(rect.box.low.x) << "\" y=\"" << in_pixels(rect.box.low.y) << "\" width=\""
         << in_pixels(rect.box.size().x) << "\" height=\"" << in_pixels(rect.box.size().y);
    if (rect.corner > 0) out_ << "\" rx=\"" << in_pixels(rect.corner);
    out_ << "\"/>";
  }

  void write_form(const Text& text, const Look& look) {
    open("text");
    out_ << " x=\"" << in_pixels(text.at.x) << "\" y=\"" << in_pixels(text.at.y + look.size * baseline_drop);
    if (text.angle != 0)
      out_ << "\" transform=\"rotate(" << Tenths{text.angle} << ' ' << in_pixels(text.at) << ')';
    if (text.text.starts_with(' ') || text.text.ends_with(' ') || text.text.find("  ") != std::string::npos)
      out_ << R"(" xml:space="preserve)";
    out_ << "\">" << escape::xml(text.text) << "</text>";
  }

  const Scene& scene_;
  const Lines& lines_;
  const Drawing& drawing_;
  bool is_named_;
  bool is_vast_;
  bool is_in_run_ = false;  // whose group has the look
  Writer& out_;
  std::string scope_;
  LookTable looks_;
  std::vector<std::uint16_t> numbers_;  // of each shape's look
  std::size_t shapes_written_ = 0;
  std::vector<std::string> ids_;
  std::vector<std::string> labels_;
  std::vector<std::string> move_texts_;
  std::vector<bool> is_written_;                               // each link
  tsl::robin_map<std::uint32_t, std::uint32_t> step_numbers_;  // by arc
};

}  // namespace

std::string describe_figure(const Scene& scene) {
  std::string text = fmt::format("A state graph: {}.", join(scene.facts, ", "));
  for (const std::string& sentence : {scene.caption, scene.verdict})
    if (!sentence.empty()) text += ' ' + sentence;
  for (std::size_t i = 0; i < scene.lead().frames.size(); ++i) {
    const Frame& frame = scene.lead().frames[i];
    if (i > 0 && frame.step != scene.lead().frames[i - 1].step + 1)
      text +=
          fmt::format(" Then {}.", counted(frame.step - scene.lead().frames[i - 1].step - 1, "more step"));
    text += i == 0
                ? " Start at "
                : fmt::format(" Step {}: {} to ", frame.step, frame.move.empty() ? "move" : frame.move + ',');
    text += one_line(frame.label) + '.';
  }
  return text;
}

void write_svg(Job& job, Writer& out) { SvgWriter(job.figure(), out).write(job.figure().style); }

}  // namespace decant
