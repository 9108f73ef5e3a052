#pragma once

#include <span>
#include <string_view>

#include "base/writer.hpp"

namespace decant {

class Job;

struct Format {
  std::string_view name;
  std::string_view extension;
  void (*write)(Job& job, Writer& out);
};

std::span<const Format> formats();

void write_svg(Job& job, Writer& out);
void write_png(Job& job, Writer& out);
void write_pdf(Job& job, Writer& out);
void write_html(Job& job, Writer& out);
void write_dot(Job& job, Writer& out);

void write_json(Job& job, Writer& out);
void write_graphml(Job& job, Writer& out);
void write_csv(Job& job, Writer& out);
void write_aut(Job& job, Writer& out);
void write_mermaid(Job& job, Writer& out);
void write_path(Job& job, Writer& out);

}  // namespace decant
