#include <tsl/robin_map.h>

#include <algorithm>
#include <charconv>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "sources/files/graph_file.hpp"
#include "sources/input.hpp"

namespace decant {
namespace {

/// `(first, middle, last)`, split at the outermost commas, since a label may hold others.
struct Triple {
  std::string_view first, middle, last;
};

Triple parse_triple(std::string_view text, std::string_view expected) {
  const std::size_t left = text.find(',');
  const std::size_t right = text.rfind(',');
  if (!text.starts_with('(') || !text.ends_with(')') || left == right)
    fail(Error::bad_input, "expected {}, but found {}", expected, quote(text));
  return {trim(text.substr(1, left - 1)), trim(text.substr(left + 1, right - left - 1)),
          trim(text.substr(right + 1, text.size() - right - 2))};
}

std::uint64_t parse_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
  if (fault == std::errc() && end == text.end()) return number;
  if (text.find('/') != std::string_view::npos)
    fail(Error::bad_input, "{} is a probability distribution, which decant does not read", quote(text));
  fail(Error::bad_input, "expected a whole number from 0 up, but found {}", quote(text));
}

class AutReader {
 public:
  explicit AutReader(GraphFile& graph) : graph_(graph) {}

  void read(std::string_view line) { has_header_ ? read_transition(line) : read_header(line); }

  void check_whole() const {
    if (!has_header_) fail(Error::bad_input, "the file is empty");
    if (transitions_ < promised_)
      fail(Error::bad_input, "the file is cut off: its header promises {}, and it has {}",
           counted(promised_, "transition"), grouped(transitions_));
  }

  std::uint64_t states() const { return states_; }

 private:
  void read_header(std::string_view line) {
    constexpr std::string_view expected = "the header des (initial, transitions, states)";
    if (lower(line.substr(0, 3)) != "des")
      fail(Error::bad_input, "expected {}, but found {}", expected, quote(line));
    const Triple header = parse_triple(trim(line.substr(3)), expected);
    promised_ = parse_number(header.middle);
    states_ = parse_number(header.last);
    state(header.first);
    has_header_ = true;
  }

  void read_transition(std::string_view line) {
    auto [from, label, to] = parse_triple(line, "a transition (from, label, to)");
    if (label.starts_with('"')) {
      if (label.size() < 2 || !label.ends_with('"'))
        fail(Error::bad_input, "the label's quote is not closed");
      label = label.substr(1, label.size() - 2);
    }
    const StateId source = state(from);
    graph_.add_transition(source, label, 1, state(to));
    ++transitions_;
  }

  // States are numbered as they come, so the header's word alone allocates nothing.
  StateId state(std::string_view text) {
    const std::uint64_t number = parse_number(text);
    if (number >= states_)
      fail(Error::bad_input, "state {} is out of range: the header declares {}", number,
           counted(states_, "state"));
    const auto [known, is_new] = numbers_.try_emplace(number);
    if (is_new) known.value() = graph_.add_state(std::to_string(number), "", {.start = !has_header_});
    return known->second;
  }

  GraphFile& graph_;
  tsl::robin_map<std::uint64_t, StateId, Scatter> numbers_;
  bool has_header_ = false;
  std::uint64_t promised_ = 0;
  std::uint64_t transitions_ = 0;
  std::uint64_t states_ = 0;
};

}  // namespace

std::unique_ptr<Model> aut_model(Source source, const std::vector<std::string>& starts) {
  normalise(source);
  auto graph = std::make_unique<GraphFile>();
  graph->about.title = default_title(source);
  AutReader reader(*graph);
  std::size_t line_number = 0;
  try {
    for (std::string_view rest = source.text; !rest.empty();) {
      ++line_number;
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      if (!trim(line).empty()) reader.read(trim(line));
    }
    reader.check_whole();
  } catch (const Error& error) {
    throw Error(error.kind(), error.what(), {source.name, std::max<std::size_t>(line_number, 1)});
  }
  graph->finish(starts, reader.states());
  return graph;
}

}  // namespace decant
