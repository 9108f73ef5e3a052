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
  /// The numbers of a name and a value for each.
  std::vector<std::size_t> row(const Variables& variables) {
    std::vector<std::size_t> numbers;
    numbers.reserve(2 * variables.size());
    for (const Variable& each : variables) {
      const std::size_t value = number(each.value);
      numbers.push_back(names_.number(escape::json(valid_utf8(each.name))));
      numbers.push_back(value);
    }
    return numbers;
  }
  void write(JsonWriter& json) const {
    names_.write(json.key("names"));
    values_.write(json.key("values"));
  }

 private:
  std::size_t number(const Value& value) {
    const std::vector<std::size_t> parts = row(value.parts);
    return values_.number(pieces_.text_of([&](JsonWriter& json) {
      json.begin_array();
      json.value(static_cast<int>(value.kind));
      json.value(valid_utf8(value.text));
      for (const std::size_t part : parts) json.value(part);
      json.end_array();
    }));
  }

  Pool names_, values_;
  JsonPieces pieces_{JsonWriter::tight};
};

class PageRecords {
 public:
  PageRecords(const View& view, const Scene& scene, const Records& records, JsonWriter& json)
      : whole_(view.whole()),
        space_(whole_.space()),
        scene_(scene),
        records_(records),
        sources_(records.sources()),
        json_(json) {}

  void write_names() {
    const bool has_ids = space_.model().about.has_ids;
    json_.key("ids").array(numbers(), [&](std::size_t record) {
      if (is_group(record)) return json_.value(scene_.states[record].id);
      has_ids ? json_.value(space_.id(sources_[record])) : json_.value(sources_[record]);
    });
    json_.column("labels", numbers(), [&](std::size_t record) {
      return record < scene_.states.size() ? scene_.states[record].label
                                           : whole_.text().label(sources_[record]);
    });
    json_.column("places", std::span(sources_).subspan(scene_.states.size()),
                 [&](StateId state) { return records_.place_of(state); });
  }

  void write_roles() {
    Structure structure(space_, {});
    structure.judge_traps_by(whole_.solution());
    const StateSet& traps = structure.traps();
    json_.column("roles", numbers(), [&](std::size_t record) {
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
    json_.key("variables").array(sources_, [&](StateId state) {
      json_.array(pool.row(state == no_state ? Variables() : nested(whole_.text().variables(state))),
                  [&](std::size_t number) { json_.value(number); });
    });
    pool.write(json_);
  }

  // States' pictures have most of their shapes in common, so each shape is listed once.
  void write_pictures(const Typography& type, PageShapes& shapes) {
    const std::unique_ptr<Picture> picture = choose(type);
    if (!picture) return;
    Pool parts;
    Shapes drawn;
    json_.key("pictures").array(sources_, [&](StateId state) {
      drawn.clear();
      if (state != no_state) picture->draw(drawn, {}, make_frame(whole_, state), nullptr);
      json_.array(drawn, [&](const Shape& shape) { json_.value(parts.number(shapes.text_of(shape))); });
    });
    parts.write(json_.key("parts"));
    json_.key("pictureSize").tuple(Tenths{picture->size.x}, Tenths{picture->size.y});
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
  JsonWriter& json_;
};

}  // namespace

void write_page_records(const View& view, const Scene& scene, const Records& records, const Typography& type,
                        PageShapes& shapes, JsonWriter& json) {
  PageRecords writer(view, scene, records, json);
  writer.write_names();
  writer.write_roles();
  writer.write_variables();
  writer.write_pictures(type, shapes);
}

}  // namespace decant
