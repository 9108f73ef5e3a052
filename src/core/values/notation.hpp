#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "decant/variables.hpp"

/// Values as text writes them: in TLC's notation, as JSON, and as in the labels of Lua's states.
namespace decant {

/// Any text is a value: what has no other form is a word.
Value read_value(std::string_view text);

/// Whether the text is one value and no more, with its brackets and quotes closed.
bool is_one_value(std::string_view text);

/// The characters of a text that is one string in quotes.
std::optional<std::string> unquoted(std::string_view text);

/// A label's variables, if each of its lines or comma-separated parts reads `name = value`.
/// Given `only`, the others may be left out.
Variables read_variables(std::string_view label, std::string_view only = {});

/// The value after `name =` in a label that is not all variables.
std::optional<Value> value_mentioned(std::string_view label, std::string_view name);

/// A label without the conjunction sign with which TLC begins each variable.
std::string without_conjuncts(std::string_view label);

}  // namespace decant
