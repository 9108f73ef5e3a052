#pragma once

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "export/report/report.hpp"

namespace decant {

/// A user's text as part of a line of the report.
inline std::string printable(std::string text) { return for_terminal(one_line(std::move(text))); }

/// A line for each, all but the first indented.
std::string in_full(const Variables& variables, std::size_t indent);

/// A line for each step: its number, its move, and the state or what changed.
void print_steps(const Report& report, const Trace& trace, Writer& out);

}  // namespace decant
