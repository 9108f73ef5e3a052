#include "explorer/page_records.hpp"

#include <ranges>

#include "base/text.hpp"
#include "core/structure.hpp"
#include "draw/picture.hpp"
#include "explorer/page_pool.hpp"

namespace decant {
namespace {

constexpr std::size_t frames_sampled = 300;
constexpr double widest_picture = 1000;

/// A bit for each, in the order of `Role` in app/model/data.js.
unsigned as_bits(std::initializer_list<bool> flags) {
  unsigned bits = 0;
  for (const bool flag : std::views::reverse(flags)) bits = bits << 1U | (flag ? 1U : 0U);
  return bits;
}

/// Every name and value once. A value is its kind, its text, and then a name and a value for each part.
class ValuePool {
 public:
  /// A name and a value for each, after a comma.
  std::string row(const Variables& variables) {
    std::string text;
    for (const Variable& each : variables)
      text += fmt::format(",{},{}", names_.number(escape::json(valid_utf8(each.name))), number(each.value));
    return text;
  }
  void write(Fields& fields) const {
    names_.write(fields.open("names"));
    values_.write(fields.open("values"));
  }

 private:
  std::size_t number(const Value& value) {
    return values_.number(fmt::format("[{},{}{}]", static_cast<int>(value.kind),
                                      escape::json(valid_utf8(value.text)), row(value.parts)));
  }

  Pool names_, values_;
};

class PageRecords {
 public:
  PageRecords(const View& view, const Scene& scene, const Records& records, Fields& fields)
      : whole_(view.whole()),
        space_(whole_.space()),
        scene_(scene),
        records_(records),
        sources_(records.sources()),
        fields_(fields) {}

  void write_names() {
    const bool has_ids = space_.model().about.has_ids;
    fields_.column("ids", numbers(), [&](std::size_t record) {
      if (is_group(record)) return escape::json(scene_.states[record].id);
      return has_ids ? escape::json(space_.id(sources_[record])) : space_.id(sources_[record]);
    });
    fields_.column("labels", numbers(), [&](std::size_t record) {
      return escape::json(record < scene_.states.size() ? scene_.states[record].label
                                                        : whole_.text().label(sources_[record]));
    });
    fields_.column("places", std::span(sources_).subspan(scene_.states.size()),
                   [&](StateId state) { return records_.place_of(state); });
  }

  void write_roles() {
    Structure structure(space_, {});
    structure.judge_traps_by(whole_.solution());
    const StateSet& traps = structure.traps();
    fields_.column("roles", numbers(), [&](std::size_t record) {
      if (is_group(record)) {
        const SceneState& group = scene_.states[record];
        return as_bits({group.roles.start, group.roles.goal, group.roles.solution, group.roles.frontier,
                        group.dead_end, group.trap});
      }
      const StateId state = sources_[record];
      const Roles roles = whole_.roles(state);
      return as_bits({roles.start, roles.goal, roles.solution, roles.frontier, space_.is_dead_end(state),
                      !traps.empty() && traps[state], structure.cycles()[state], structure.ends()[state]});
    });
  }

  void write_variables() {
    if (!space_.model().about.has_variables) return;
    ValuePool pool;
    fields_.column("variables", sources_, [&](StateId state) {
      const std::string row = state == no_state ? "" : pool.row(nested(whole_.text().variables(state)));
      return '[' + (row.empty() ? row : row.substr(1)) + ']';
    });
    pool.write(fields_);
  }

  // States' pictures have most of their shapes in common, so each shape is listed once.
  void write_pictures(const Typography& type, PageShapes& shapes) {
    const std::unique_ptr<Picture> picture = choose(type);
    if (!picture) return;
    Pool parts;
    Shapes drawn;
    Writer& out = fields_.open("pictures");
    write_array(out, sources_, [&](StateId state) {
      drawn.clear();
      if (state != no_state) picture->draw(drawn, {}, make_frame(whole_, state), nullptr);
      write_array(out, drawn, [&](const Shape& shape) { out << parts.number(shapes.text_of(shape)); });
    });
    parts.write(fields_.open("parts"));
    fields_.open("pictureSize") << '[' << Tenths{picture->size.x} << ',' << Tenths{picture->size.y} << ']';
  }

 private:
  std::ranges::iota_view<std::size_t, std::size_t> numbers() const { return {0, sources_.size()}; }
  bool is_group(std::size_t record) const { return sources_[record] == no_state; }

  std::unique_ptr<Picture> choose(const Typography& type) const {
    std::vector<Frame> sample;
    for (std::size_t i = scene_.has_groups ? scene_.states.size() : 0; i < sources_.size();
         i += 1 + sources_.size() / frames_sampled)
      sample.push_back(make_frame(whole_, sources_[i]));
    if (sample.empty()) return nullptr;
    auto vessels = vessel_picture(type, sample, widest_picture, false);
    return vessels ? std::move(vessels) : board_picture(type, sample, widest_picture);
  }

  const View& whole_;
  const StateSpace& space_;
  const Scene& scene_;
  const Records& records_;
  const std::vector<StateId>& sources_;
  Fields& fields_;
};

}  // namespace

void write_page_records(const View& view, const Scene& scene, const Records& records, const Typography& type,
                        PageShapes& shapes, Fields& fields) {
  PageRecords writer(view, scene, records, fields);
  writer.write_names();
  writer.write_roles();
  writer.write_variables();
  writer.write_pictures(type, shapes);
}

}  // namespace decant
