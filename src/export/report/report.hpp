#pragma once

#include <optional>

#include "base/writer.hpp"
#include "core/state_text.hpp"
#include "decant/output.hpp"
#include "decant/stats.hpp"

namespace decant {

struct Report {
  const StateSpace& space;
  const Solution& solution;
  const StateText& text;
  std::optional<Stats> stats{};
  std::optional<Groups> groups{};
  std::vector<std::string> notes{};
  std::vector<std::string> files{};  // that were written
};

void write_text_report(const Report& report, bool colour, Writer& out);
void write_json_report(const Report& report, Writer& out);

}  // namespace decant
