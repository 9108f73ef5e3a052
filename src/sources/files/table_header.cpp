#include "sources/files/table_header.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sources/files/cells.hpp"

namespace decant {
namespace {

constexpr std::size_t most_lines_above = 1000;

std::string key_of(std::string_view name) {
  std::string key = lower(trim(name));
  std::ranges::replace(key, ' ', '_');
  return key;
}

/// The cells of a line that may be the header.
class Headings {
 public:
  explicit Headings(const Cells& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      names_.emplace_back(trim(cells[column]));
      keys_.push_back(key_of(names_.back()));
    }
    is_used_.resize(names_.size());
  }

  bool has(std::string_view key) const { return std::ranges::find(keys_, key) != keys_.end(); }

  /// The one column with any of these names.
  std::size_t take(std::initializer_list<std::string> keys) {
    std::size_t found = TableHeader::absent;
    for (std::size_t column = 0; column < keys_.size(); ++column) {
      if (std::ranges::find(keys, keys_[column]) == keys.end()) continue;
      if (found != TableHeader::absent)
        fail(Error::bad_input, "the header has both {} and {}; keep one", quote(names_[found]),
             quote(names_[column]));
      found = column;
      is_used_[column] = true;
    }
    return found;
  }

  TableHeader::End take_end(const std::string& name, const std::string& other_name) {
    return {take({name, other_name}), take({name + "_label"}), take({name + "_start"}),
            take({name + "_goal"}), take({name + "_frontier"})};
  }

  const std::vector<std::string>& names() const { return names_; }
  std::vector<std::string> unused() const {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < names_.size(); ++column)
      if (!is_used_[column] && !names_[column].empty()) names.push_back(quote(names_[column]));
    return names;
  }

 private:
  std::vector<std::string> names_;
  std::vector<std::string> keys_;
  std::vector<bool> is_used_;
};

TableHeader header_of(Headings& headings, char separator, std::string_view cost_name) {
  TableHeader header{.separator = separator,
                     .width = headings.names().size(),
                     .ends = {headings.take_end("source", "from"), headings.take_end("target", "to")},
                     .move = headings.take({headings.has("move")    ? "move"
                                            : headings.has("label") ? "label"
                                                                    : "event"}),
                     .cost = headings.take({key_of(cost_name)}),
                     .goal_move = headings.take({"goal_move"}),
                     .goal_in_words = headings.take({"goal_in_words"}),
                     .is_ours = headings.has("source_frontier") && headings.has("solution"),
                     .unused = headings.unused()};
  if (header.cost == TableHeader::absent && cost_name != "cost")
    fail_unknown("column for --cost", cost_name, headings.names());
  return header;
}

}  // namespace

TableHeader read_header(Input& input, std::string_view cost_name) {
  std::string first;
  for (auto line = input.next_line(); line && input.line() <= most_lines_above; line = input.next_line()) {
    if (first.empty() && !trim(*line).empty()) first = quote(*line);
    for (const char separator : {',', ';', '\t', '|'}) {
      Cells cells(separator);
      if (cells.read(*line) != Cells::row) continue;
      Headings headings(cells);
      if ((headings.has("source") || headings.has("from")) && (headings.has("target") || headings.has("to")))
        return header_of(headings, separator, cost_name);
    }
  }
  throw Error(
      Error::bad_input,
      first.empty()
          ? "the file is empty"
          : "no header names the columns source and target, or from and to; the table begins " + first,
      {input.name()});
}

}  // namespace decant
