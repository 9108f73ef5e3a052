#include "base/escape.hpp"
#include "base/text.hpp"
#include "sources/files/cells.hpp"
#include "sources/files/decimal_mark.hpp"
#include "sources/files/lookalikes.hpp"
#include "sources/files/names.hpp"
#include "sources/files/readers.hpp"
#include "sources/files/table_header.hpp"

namespace decant {
namespace {

/// Markdown's line under a header.
bool is_rule(std::string_view line) {
  return line.find_first_not_of("|-: ") == std::string_view::npos &&
         line.find("---") != std::string_view::npos;
}

class TableReader {
 public:
  TableReader(Input& input, Listing& listing)
      : input_(input),
        listing_(listing),
        header_(read_header(input, listing.cost_name())),
        cells_(header_.separator),
        ids_(listing.texts),
        moves_(scratch_) {}

  void read() {
    listing_.is_ours = header_.is_ours;
    std::size_t open_since = 0;
    while (const auto line = input_.next_line()) {
      const Cells::Outcome outcome = cells_.read(*line);
      if (outcome == Cells::unfinished && open_since == 0) open_since = input_.line();
      if (outcome == Cells::unfinished) continue;
      if (outcome == Cells::stray_quote)
        throw Error(Error::bad_input,
                    "a quote is out of place; put the whole cell in quotes, and double any within",
                    {"", open_since});
      open_since = 0;
      if (!cells_.is_blank() && !is_rule(*line)) read_row();
    }
    if (open_since != 0)
      throw Error(Error::bad_input, "the quote that opens here is never closed", {"", open_since});
    settle_moves();
    note_lookalikes(listing_);
    if (!listing_.transitions.empty()) listing_.first_state = listing_.transitions.front().from;
    if (!header_.is_ours && !header_.unused.empty())
      listing_.notes.push_back(fmt::format("Columns not read: {}.", join(header_.unused, ", ")));
  }

 private:
  std::string_view cell(std::size_t column) const {
    return header_.is_ours ? escape::csv_unguarded(cells_[column]) : trim(cells_[column]);
  }

  StateId state(const TableHeader::End& end) {
    const std::string_view id = cell(end.id);
    const auto [number, is_new] = header_.is_ours || is_ascii(id) ? ids_.add(id) : ids_.add(composed(id));
    if (is_new) listing_.add_state({ids_[number]});
    if (end.label == TableHeader::absent && end.start == TableHeader::absent &&
        end.goal == TableHeader::absent)
      return number;
    ListedState& listed = listing_.states[number];
    if (listed.label.empty()) listed.label = keep(listing_.texts, cell(end.label));
    listed.roles.start |= is_true(cells_[end.start]);
    listed.roles.goal |= is_true(cells_[end.goal]);
    listed.roles.frontier |= is_true(cells_[end.frontier]);
    return number;
  }

  void read_row() {
    const auto& [source, target] = header_.ends;
    for (std::size_t column = header_.width; column < cells_.size(); ++column)
      if (!cell(column).empty())
        fail(Error::bad_input,
             "the row has more cells than the header's {}; put a cell that holds {} in quotes", header_.width,
             quote({&header_.separator, 1}));
    if (!cell(header_.goal_in_words).empty()) listing_.describe(cell(header_.goal_in_words), false, false);
    // An id may be empty in a graph that decant wrote, whose transitions always have a cost.
    if (cell(source.id).empty() && !header_.is_ours) fail(Error::bad_input, "the row has no source");
    const StateId from = state(source);
    // The order of the starts breaks ties, and a start may be a target before its own rows come.
    if (std::vector<StateId>& starts = listing_.leading_starts;
        listing_.states[from].roles.start && (starts.empty() || starts.back() != from))
      starts.push_back(from);
    if (cell(target.id).empty() && cell(header_.move).empty() && cell(header_.cost).empty()) return;
    if (cell(target.id).empty() && !header_.is_ours) fail(Error::bad_input, "the row has no target");

    const auto [move, is_new] =
        moves_.add(key_.assign(cell(header_.move)).append(1, '\0').append(cell(header_.cost)));
    if (is_new) lines_.push_back(input_.line());
    listing_.add_transition(from, move, state(target));
    if (header_.goal_move != TableHeader::absent && is_true(cells_[header_.goal_move]))
      listing_.add_goal_move(move);
  }

  std::pair<std::string_view, std::string_view> name_and_cost(MoveId move) const {
    const std::string_view key = moves_[move];
    const std::size_t at = key.find('\0');
    return {key.substr(0, at), key.substr(at + 1)};
  }

  // What a cost such as 1,250 means depends on the whole column.
  void settle_moves() {
    DecimalMark mark(header_.separator == ';');
    for (MoveId move = 0; move < moves_.size(); ++move) mark.learn(name_and_cost(move).second);
    std::vector<MoveId> settled;
    try {
      while (settled.size() < moves_.size()) {
        const auto [name, cost] = name_and_cost(static_cast<MoveId>(settled.size()));
        settled.push_back(listing_.move(name, listing_.options.ignore_costs ? "" : mark.plain(cost)));
      }
    } catch (const Error& error) {
      throw Error(error.kind(), error.what(), {"", lines_[settled.size()]});
    }
    for (ListedTransition& transition : listing_.transitions) transition.move = settled[transition.move];
    for (MoveId& move : listing_.about.goal_moves) move = settled[move];
  }

  Input& input_;
  Listing& listing_;
  const TableHeader header_;
  Cells cells_;
  Names ids_;
  Arena scratch_;
  Names moves_;                     // each a name, a null byte and a cost, as written
  std::vector<std::size_t> lines_;  // where each of those first stands
  std::string key_;
};

}  // namespace

void read_table(Input& input, Listing& listing) { TableReader(input, listing).read(); }

}  // namespace decant
