#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "decant/output.hpp"

namespace decant::cli {

struct Target {
  std::string path;  // `-` for standard output
  std::string format;
};

/// What to do with a puzzle once it is loaded.
struct Request {
  explicit Request(const Arguments& arguments);

  ExploreOptions explore;
  Question question;
  std::optional<std::string> trace_file;
  OutputOptions output;
  std::vector<Target> files;
  std::string printed_format;  // in place of the report
  bool json = false;
  bool stats = false;
  std::string expect;
};

}  // namespace decant::cli
