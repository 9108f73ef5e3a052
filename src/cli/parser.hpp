#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/option_table.hpp"

namespace decant::cli {

struct GivenOption {
  const Option& option;
  std::string value;  // empty for a flag
};

/// Each in the order typed.
struct ParsedWords {
  std::vector<GivenOption> options;
  std::vector<std::string> operands;
};

/// Has cxxopts tell options, values and operands apart, and puts each slip in words that name its cause.
ParsedWords parse_words(std::span<const char* const> words);

}  // namespace decant::cli
