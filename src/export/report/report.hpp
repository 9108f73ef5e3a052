#pragma once

#include "base/writer.hpp"
#include "core/state_text.hpp"
#include "decant/output.hpp"

namespace decant {

struct Report {
  const StateSpace& space;
  const Solution& solution;
  const StateText& text;
  const ReportOptions& options;
  std::optional<Groups> groups;
  std::vector<std::string> notes;
};

void write_text_report(const Report& report, Writer& out);
void write_json_report(const Report& report, Writer& out);

}  // namespace decant
