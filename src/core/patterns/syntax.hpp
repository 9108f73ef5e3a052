#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// Where a pattern's operators stand. A term may hold any brackets, even half a pair, so only one that opens
/// a term groups anything.
namespace decant {

/// The parts between each `joint` that stands outside quotes and groups.
std::vector<std::string_view> split_pattern(std::string_view text, std::string_view joint);

/// What is within the brackets, if the text is one group.
std::optional<std::string_view> ungrouped(std::string_view text);

}  // namespace decant
