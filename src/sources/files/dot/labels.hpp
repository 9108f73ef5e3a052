#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace decant::dot {

/// What a label's escapes stand for. Graphviz draws the letter of one that does not apply.
struct Escapes {
  std::string_view graph{};
  std::optional<std::string_view> node{}, tail{}, head{}, label{};
  bool is_directed = true;
};

enum class Markup { none, record, html };

/// Turns labels into the text that Graphviz would draw. Each result lasts until the next call.
class LabelDecoder {
 public:
  std::string_view decode(std::string_view label, Markup markup, const Escapes& escapes);
  /// The last result without what only pads it: spaces at the ends of lines, and blank lines round it.
  std::string_view tidied();

 private:
  std::string expanded_, lined_, text_;
};

/// Whether an edge's label names its ends.
bool names_ends(std::string_view label);

}  // namespace decant::dot
