#pragma once

#include "sources/files/dot/document.hpp"
#include "sources/files/listing.hpp"
#include "sources/input.hpp"

namespace decant::dot {

struct ParseOptions {
  Quota quota;
  /// The attribute to keep for `Document::cost_key`.
  std::string_view cost_name = "cost";
  /// Asked at the first edge of a strict graph.
  bool (*ignores_strict)(const Document& so_far) = nullptr;
};

/// Reads one graph, in one pass, as cgraph would.
void parse(Input& input, const ParseOptions& options, Document& document);

}  // namespace decant::dot
