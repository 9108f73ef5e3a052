#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "sources/files/names.hpp"
#include "sources/files/readers.hpp"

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

std::uint64_t parse_count(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
  if (fault == std::errc() && end == text.end()) return number;
  if (text.find('/') != std::string_view::npos)
    fail(Error::bad_input, "{} is a probability distribution, which decant does not read", quote(text));
  fail(Error::bad_input, "expected a whole number from 0 up, but found {}", quote(text));
}

class AutReader {
 public:
  explicit AutReader(Listing& listing) : listing_(listing) {}

  void read(std::string_view line) { has_header_ ? read_transition(line) : read_header(line); }

  void check_whole() const {
    if (!has_header_) fail(Error::bad_input, "the file is empty");
    if (transitions_ < promised_)
      fail(Error::bad_input, "the file is cut off: its header promises {}, and it has {}",
           counted(promised_, "transition"), grouped(transitions_));
  }

 private:
  void read_header(std::string_view line) {
    constexpr std::string_view expected = "the header des (initial, transitions, states)";
    if (lower(line.substr(0, 3)) != "des")
      fail(Error::bad_input, "expected {}, but found {}", expected, quote(line));
    const Triple header = parse_triple(trim(line.substr(3)), expected);
    promised_ = parse_count(header.middle);
    listing_.declared_states = states_ = parse_count(header.last);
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
    listing_.add_transition(source, listing_.move(label, ""), state(to));
    ++transitions_;
  }

  // States are numbered as they come, so the header's word alone allocates nothing.
  StateId state(std::string_view text) {
    const std::uint64_t number = parse_count(text);
    if (number >= states_)
      fail(Error::bad_input, "state {} is out of range: the header declares {}", number,
           counted(states_, "state"));
    const auto [known, is_new] =
        ids_.add(text.substr(std::min(text.find_first_not_of('0'), text.size() - 1)));
    if (is_new) listing_.add_state({ids_[known], "", {.start = !has_header_}});
    return known;
  }

  Listing& listing_;
  Names ids_{listing_.texts};
  bool has_header_ = false;
  std::uint64_t promised_ = 0;
  std::uint64_t transitions_ = 0;
  std::uint64_t states_ = 0;
};

}  // namespace

void read_aut(Input& input, Listing& listing) {
  AutReader reader(listing);
  while (const auto line = input.next_line())
    if (!trim(*line).empty()) reader.read(trim(*line));
  reader.check_whole();
}

}  // namespace decant
