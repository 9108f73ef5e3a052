#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace decant {

/// What the options may be, for a program that offers them to its users.
struct Choices {
  std::vector<std::string> graph_kinds;  // for `GraphOptions::from`; each is also an extension
  std::vector<std::string> formats;      // for `Output::write`
  std::vector<std::string> views, reductions, layouts, directions, labels, themes;  // for `OutputOptions`
  std::size_t max_states = 0;  // past which no limit can be raised
};

const Choices& all_choices();

/// The format that a name or a file's extension stands for, in lower case and with no dot: `dot` for `gv`,
/// and `mermaid` for `mmd`. Empty if there is none.
std::string_view format_for(std::string_view extension);

}  // namespace decant
