#include "scene/cards.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

// A loop is drawn while its names would be no larger than this.
constexpr double widest_drawn_loop = 105;
constexpr std::size_t most_drawn_loop_names = 3;

constexpr std::size_t most_hubs = 2;
constexpr std::size_t least_hub_sources = 5;
constexpr double least_hub_share = 0.6;        // of the other states, which lead to it
constexpr std::size_t most_plain_sources = 8;  // so few lines, with so little text, read better drawn
constexpr double most_plain_text = 600;
constexpr double widest_hub_label = 150;

constexpr double heading_padding = 3;
constexpr double group_gap = 3;
constexpr double card_corner = 7;

bool has_name(const Scene& scene, const Lines& lines, const Line& line) {
  return std::ranges::any_of(lines.links_of(line),
                             [&](const Link& link) { return !written_name(scene, link.arc).empty(); });
}

bool may_be_listed(const Line& line) { return line.traces == 0 && !line.both_ways; }

void list_loops(const Scene& scene, const Typography& type, bool in_any_case, Lines& lines) {
  const auto is_named_loop = [&](const Line& line) {
    return line.from == line.to && may_be_listed(line) && has_name(scene, lines, line);
  };
  const auto is_wordy = [&](const Line& line) {
    const auto is_wide = [&](const Link& link) {
      return type.text.width(written_name(scene, link.arc)) > widest_drawn_loop;
    };
    return is_named_loop(line) &&
           (line.count > most_drawn_loop_names || std::ranges::any_of(lines.links_of(line), is_wide));
  };
  if (!in_any_case && std::ranges::none_of(lines.all, is_wordy)) return;
  for (Line& line : lines.all) line.listed |= is_named_loop(line);
}

/// A list names a hub by its label, which must be short and its own.
bool can_be_named(const Scene& scene, const Typography& type, std::uint32_t state) {
  const std::string& label = scene.states[state].label;
  return !trim(label).empty() && label.find('\n') == std::string::npos &&
         type.least.width(label) < widest_hub_label &&
         std::ranges::count(scene.states, label, &SceneState::label) == 1;
}

std::vector<std::uint32_t> find_hubs(const Scene& scene, const Typography& type, const Lines& lines) {
  std::vector<std::size_t> sources(scene.states.size());
  std::vector<double> text(scene.states.size());
  for (const Line& line : lines.all) {
    if (line.from == line.to || line.both_ways || !has_name(scene, lines, line)) continue;
    ++sources[line.to];
    for (const Link& link : lines.links_of(line))
      text[line.to] += type.text.width(scene.move_of(link.arc).name);
  }
  const double least =
      std::max<double>(least_hub_sources, least_hub_share * static_cast<double>(scene.states.size() - 1));
  std::vector<std::uint32_t> hubs;
  for (std::uint32_t state = 0; state < sources.size(); ++state)
    if (static_cast<double>(sources[state]) >= least &&
        (sources[state] > most_plain_sources || text[state] > most_plain_text) &&
        can_be_named(scene, type, state))
      hubs.push_back(state);
  std::ranges::stable_sort(hubs, std::greater<>(), [&](std::uint32_t state) { return sources[state]; });
  // Where more than a few are so, none is the exception that a list makes of it.
  hubs.resize(hubs.size() > 2 * most_hubs ? 0 : std::min(hubs.size(), most_hubs));
  return hubs;
}

// A hub from which the graph goes on keeps the line by which it is first reached.
void list_moves_to(const Scene& scene, std::uint32_t hub, Lines& lines) {
  const bool goes_on =
      std::ranges::any_of(lines.all, [&](const Line& line) { return line.from == hub && line.to != hub; });
  const bool is_traced =
      std::ranges::any_of(lines.all, [&](const Line& line) { return line.to == hub && line.traces != 0; });
  bool needs_line = goes_on && !is_traced && !scene.states[hub].roles.start;
  for (Line& line : lines.all) {
    if (line.to != hub || line.from == hub || !may_be_listed(line)) continue;
    line.listed = !needs_line;
    needs_line = false;
  }
}

class CardWriter {
 public:
  CardWriter(const Scene& scene, const Lines& lines, const Font& font, double wrap)
      : scene_(scene), lines_(lines), font_(font), wrap_(wrap) {}

  void write(Label& label, const Font& heading_font, std::span<const Line* const> listed,
             std::size_t sources) {
    label.heading =
        heading_font.line_height() * static_cast<double>(label.lines.size()) + 2 * heading_padding;
    next_ = {card_padding, label.heading};
    right_ = card_padding + heading_font.width(label.lines);
    if (sources > 0) {
      next_.y += group_gap;
      add_heading(label, no_arc,
                  scene_.is_wordless ? "\u2190 \u00d7" + grouped(sources)
                                     : "\u2190 listed in " + counted(sources, "state"));
    }
    for (const Line* line : listed) add_line(label, *line);
    label.outline = {Point{right_ + card_padding, next_.y + group_gap + 1} * 0.5, card_corner};
  }

 private:
  void add_row(Label& label, CardRow row) {
    right_ = std::max(right_, row.at.x + font_.in_bold(row.kind == CardRow::target).width(row.text));
    label.rows.push_back(std::move(row));
  }

  void add_heading(Label& label, std::uint32_t link, std::string text) {
    add_row(label, {CardRow::target, link, next_ + Point{0, font_.row_height() / 2}, std::move(text)});
    next_.y += font_.row_height();
  }

  void add_line(Label& label, const Line& line) {
    const bool is_loop = line.from == line.to;
    next_.y += group_gap;
    if (!is_loop) add_heading(label, line.first, "\u2192 " + one_line(scene_.states[line.to].label));
    for (std::uint32_t link = line.first; link < line.first + line.count; ++link) {
      std::vector<NameRow> rows;
      next_.y = add_name_rows(rows, link, written_name(scene_, lines_.links[link].arc), font_, wrap_,
                              next_ + Point{loop_sign_width, 0})
                    .y;
      for (NameRow& row : rows)
        add_row(label, {is_loop && &row == rows.data() ? CardRow::loop : CardRow::move, link, row.at,
                        std::move(row.text)});
    }
  }

  const Scene& scene_;
  const Lines& lines_;
  Font font_;
  double wrap_;
  Point next_;
  double right_ = 0;
};

}  // namespace

void choose_listed(const Scene& scene, const Typography& type, bool to_hubs, Lines& lines) {
  if (!scene.pictures.empty()) return;
  const std::vector<std::uint32_t> hubs =
      to_hubs ? find_hubs(scene, type, lines) : std::vector<std::uint32_t>();
  for (const std::uint32_t hub : hubs) list_moves_to(scene, hub, lines);
  list_loops(scene, type, !hubs.empty(), lines);
}

void make_cards(const Scene& scene, const Lines& lines, const Typography& type, double wrap, Labels& labels) {
  std::vector<std::vector<const Line*>> listed(scene.states.size());
  std::vector<std::size_t> sources(scene.states.size());
  for (const Line& line : lines.all) {
    if (line.listed) listed[line.from].push_back(&line);
    if (line.listed && line.from != line.to) ++sources[line.to];
  }
  CardWriter writer(scene, lines, type.least, wrap);
  for (std::size_t state = 0; state < listed.size(); ++state) {
    std::ranges::sort(listed[state], {},
                      [](const Line* line) { return std::pair(line->from != line->to, line->to); });
    if (!listed[state].empty() || sources[state] > 0)
      writer.write(labels.used[labels.places[state]], labels.font.in_bold(), listed[state], sources[state]);
  }
}

}  // namespace decant
